package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** What generated code calls to get one feature's value: constructors, the method, and accessors of its result. */
public final class EntryPoints {

    private static final String FEATURE = "Ldev/featwright/Feature;";

    private final Graph graph;
    private final ClassNode record;
    private final Node construction;
    private final Map<String, List<Member>> methodsByName = new HashMap<>();

    public EntryPoints(Graph graph) {
        this.graph = graph;
        this.record = graph.recordClass();
        this.construction = new Node(this::describeConstruction);
        for (MethodNode method : record.methods) {
            if ((method.access & ACC_SYNTHETIC) == 0) {
                methodsByName
                        .computeIfAbsent(method.name, name -> new ArrayList<>())
                        .add(new Member(record, method));
            }
        }
    }

    Node feature(String name) {
        List<Member> methods = named(name);
        return new Node(node -> {
            node.link(construction);
            for (Member member : methods) {
                node.link(graph.method(member));
                MethodNode method = member.method();
                String signature = method.signature == null ? method.desc : method.signature;
                References references = new References(graph, node);
                for (String collaboratorOrResult : Names.classesIn(signature)) {
                    references.hold(collaboratorOrResult);
                }
                describeAccessors(signature.substring(signature.indexOf(')') + 1), node);
            }
        });
    }

    /** The annotated overloads, or else the one without parameters, or else all. */
    public List<Member> named(String name) {
        List<Member> all = methodsByName.get(name);
        if (all == null) {
            throw new Failure(
                    Stage.INSPECT,
                    "The class file of " + record.name.replace('/', '.') + " has no method " + name
                            + ". Rebuild the application, so that the record and its generated code agree.");
        }
        if (all.size() == 1) {
            return all;
        }
        List<Member> chosen = all.stream().filter(EntryPoints::isFeature).toList();
        if (chosen.isEmpty()) {
            chosen = all.stream()
                    .filter(member -> member.method().desc.startsWith("()"))
                    .toList();
        }
        return (chosen.isEmpty() ? all : chosen)
                .stream()
                        .sorted(Comparator.comparing(member -> graph.names.descriptor(member.method().desc)))
                        .toList();
    }

    private static boolean isFeature(Member member) {
        List<AnnotationNode> annotations = member.method().invisibleAnnotations;
        return annotations != null && annotations.stream().anyMatch(annotation -> annotation.desc.equals(FEATURE));
    }

    private void describeAccessors(String result, Node node) {
        for (ClassNode type : recordsIn(Names.classesIn(result), false)) {
            for (RecordComponentNode component : components(type)) {
                node.write(component.name);
                new References(graph, node)
                        .call(INVOKEVIRTUAL, type.name, component.name, "()".concat(component.descriptor));
            }
        }
    }

    private void describeConstruction(Node node) {
        describeConstructor(record, node);
        // By component, so that neither their order nor one with a plain constructor has any bearing.
        SortedMap<String, RecordComponentNode> byName = new TreeMap<>();
        for (RecordComponentNode component : components(record)) {
            byName.put(component.name, component);
        }
        for (RecordComponentNode component : byName.values()) {
            for (ClassNode wrapper : recordsIn(classesOf(component), true)) {
                if (describeConstructor(wrapper, node)) {
                    node.write(component.name);
                }
            }
        }
    }

    /** Links the canonical constructor, unless it only assigns its fields. */
    private boolean describeConstructor(ClassNode type, Node node) {
        CanonicalConstructor constructor = CanonicalConstructor.of(graph, type);
        if (constructor.isPlain()) {
            return false;
        }
        node.link(new Node(constructor::describe));
        return true;
    }

    /** The records among these classes, and among their components in turn. */
    private Set<ClassNode> recordsIn(List<String> names, boolean onlyWrappers) {
        Set<ClassNode> found = new LinkedHashSet<>();
        Deque<String> pending = new ArrayDeque<>(names);
        while (!pending.isEmpty()) {
            ClassNode type = graph.classes.find(pending.removeFirst());
            if (type != null && (!onlyWrappers || components(type).size() == 1) && found.add(type)) {
                for (RecordComponentNode component : components(type)) {
                    pending.addAll(classesOf(component));
                }
            }
        }
        return found;
    }

    public static List<RecordComponentNode> components(ClassNode type) {
        return type.recordComponents == null ? List.of() : type.recordComponents;
    }

    static List<String> classesOf(RecordComponentNode component) {
        return Names.classesIn(component.signature == null ? component.descriptor : component.signature);
    }
}
