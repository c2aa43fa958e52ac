package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A record's constructor as generated code calls it. Each argument goes to its component whatever their order, so
 * parameters go by name, and the closing assignments that merely store them are left out.
 */
public final class CanonicalConstructor {

    private final Graph graph;
    private final Member member;
    private final Map<Integer, String> parameters;
    private final List<AbstractInsnNode> code;

    private CanonicalConstructor(Graph graph, Member member, Map<Integer, String> parameters) {
        this.graph = graph;
        this.member = member;
        this.parameters = parameters;
        graph.normaliser.normalise(member);
        List<AbstractInsnNode> all = List.of(member.method().instructions.toArray());
        int end = all.size();
        if (all.get(end - 1).getOpcode() == RETURN) {
            end--;
            while (end >= 3 && storesParameter(all.get(end - 3))) {
                end -= 3;
            }
        }
        this.code = all.subList(0, end);
    }

    public static CanonicalConstructor of(Graph graph, ClassNode type) {
        Map<Integer, String> parameters = new HashMap<>();
        int slot = 1;
        for (RecordComponentNode component : EntryPoints.components(type)) {
            parameters.put(slot, component.name);
            slot += Type.getType(component.descriptor).getSize();
        }
        MethodNode method = graph.hierarchy.declared(type).get(signature(type));
        if (method == null) {
            throw new Failure(
                    Stage.INSPECT,
                    "The class file of " + type.name.replace('/', '.')
                            + " has no canonical constructor. Keep records out of shrinking and obfuscation.");
        }
        return new CanonicalConstructor(graph, new Member(type, method), parameters);
    }

    static String signature(ClassNode record) {
        return EntryPoints.components(record).stream()
                .map(component -> component.descriptor)
                .collect(Collectors.joining("", "<init>(", ")V"));
    }

    /** Whether nothing is left but the call of {@code super()}. */
    boolean isPlain() {
        return code.size() == 2 && Insns.calls(code.get(1), "java/lang/Record", "<init>");
    }

    /** The components whose arguments it works with. */
    public Set<String> used() {
        Set<String> used = new HashSet<>();
        for (AbstractInsnNode insn : code) {
            if (insn instanceof VarInsnNode local && parameters.containsKey(local.var)) {
                used.add(parameters.get(local.var));
            }
        }
        return used;
    }

    /** Whether a component may end up with another value than its argument. */
    public boolean rewrites(String component) {
        return code.stream()
                .anyMatch(insn -> insn instanceof FieldInsnNode put
                        ? put.getOpcode() == PUTFIELD
                                && put.name.equals(component)
                                && !storesParameter(put.getPrevious().getPrevious())
                        : component.equals(parameters.get(slotWrittenBy(insn))));
    }

    private static int slotWrittenBy(AbstractInsnNode insn) {
        if (insn instanceof IincInsnNode increment) {
            return increment.var;
        }
        return insn instanceof VarInsnNode local && local.getOpcode() >= ISTORE ? local.var : -1;
    }

    void describe(Node node) {
        CodeWriter writer = new CodeWriter(graph, node, member);
        parameters.forEach(writer::name);
        writer.write(code);
        for (AbstractInsnNode insn : code) {
            if (insn instanceof VarInsnNode local && parameters.containsKey(local.var)) {
                // No field is read here, so nothing else says which objects the arguments are.
                Field field = graph.hierarchy.field(member.owner().name, parameters.get(local.var));
                for (String held : field == null ? List.<String>of() : field.classes()) {
                    new References(graph, node).hold(held);
                }
            }
        }
    }

    private boolean storesParameter(AbstractInsnNode first) {
        return first instanceof VarInsnNode self
                && self.getOpcode() == ALOAD
                && self.var == 0
                && self.getNext() instanceof VarInsnNode load
                && load.getNext() instanceof FieldInsnNode put
                && put.getOpcode() == PUTFIELD
                && put.name.equals(parameters.get(load.var));
    }
}
