package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;

import dev.featwright.runtime.FeatureSetDefinition;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** Finds the components whose value a record's own code may change between the source and the accessor. */
public final class Rewrites {

    private Rewrites() {}

    /** The names of their inputs. */
    public static Set<String> of(FeatureSetDefinition<?, ?, ?> definition) {
        Graph graph = new Graph(definition.rowType());
        List<RecordComponentNode> components = EntryPoints.components(graph.recordClass());
        return IntStream.range(0, components.size())
                .filter(at -> isRewritten(graph, graph.recordClass(), components.get(at)))
                .mapToObj(definition.inputs().names()::get)
                .collect(Collectors.toUnmodifiableSet());
    }

    private static boolean isRewritten(Graph graph, ClassNode record, RecordComponentNode component) {
        return CanonicalConstructor.of(graph, record).rewrites(component.name)
                || !hasPlainAccessor(graph, record, component)
                || EntryPoints.classesOf(component).stream().anyMatch(name -> isRewritingWrapper(graph, name));
    }

    private static boolean isRewritingWrapper(Graph graph, String name) {
        ClassNode type = graph.classes.find(name);
        return type != null && EntryPoints.components(type).stream().anyMatch(inner -> isRewritten(graph, type, inner));
    }

    private static boolean hasPlainAccessor(Graph graph, ClassNode record, RecordComponentNode component) {
        Member accessor = graph.hierarchy
                .resolve(record.name, component.name + "()" + component.descriptor)
                .get(0);
        graph.normaliser.normalise(accessor);
        List<AbstractInsnNode> read = Insns.run(accessor.method().instructions.getFirst(), ALOAD, GETFIELD);
        // The third instruction returns.
        return accessor.method().instructions.size() == 3
                && !read.isEmpty()
                && ((FieldInsnNode) read.get(1)).name.equals(component.name);
    }
}
