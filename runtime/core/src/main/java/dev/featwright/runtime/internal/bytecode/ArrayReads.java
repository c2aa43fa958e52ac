package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.SALOAD;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Follows an array, such as a table of weights, through local variables and helpers, to see that it is only read. */
final class ArrayReads {

    private static final Set<String> READERS = Set.of("binarySearch", "copyOf", "copyOfRange", "stream");

    /** A local variable that holds the array from an instruction on. */
    private record Local(AbstractInsnNode from, int slot, int dimensions) {}

    private final Hierarchy hierarchy;

    // The first use that is no read ends the whole search, so those that were entered before are all harmless.
    private final Set<Local> entered = new HashSet<>();

    ArrayReads(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    boolean onlyReads(MethodNode method, FieldInsnNode array) {
        return onlyReads(method, array, Type.getType(array.desc).getDimensions());
    }

    private boolean onlyReads(MethodNode method, AbstractInsnNode producer, int dimensions) {
        return Flow.uses(producer).stream().allMatch(use -> isRead(method, use, dimensions));
    }

    private boolean isRead(MethodNode method, Flow.Use use, int dimensions) {
        AbstractInsnNode insn = use.insn();
        int opcode = insn.getOpcode();
        if (insn instanceof VarInsnNode store && opcode == ASTORE) {
            return onlyReads(method, new Local(store.getNext(), store.var, dimensions));
        } else if (insn instanceof MethodInsnNode call) {
            return isRead(call, StackEffect.of(call).pops() - 1 - use.above(), dimensions);
        } else if (opcode == AALOAD && dimensions > 1) {
            return onlyReads(method, insn, dimensions - 1);
        }
        return opcode == ARRAYLENGTH || (opcode >= IALOAD && opcode <= SALOAD);
    }

    private boolean isRead(MethodInsnNode call, int slot, int dimensions) {
        List<Member> targets = hierarchy.resolve(call.owner, call.name.concat(call.desc));
        if (targets.isEmpty()) {
            // A copy of an array of arrays still shares its rows.
            return dimensions == 1
                    && slot == 0
                    && ((call.owner.startsWith("[") && call.name.equals("clone"))
                            || (call.owner.equals("java/util/Arrays") && READERS.contains(call.name))
                            || Insns.calls(call, "java/lang/System", "arraycopy"));
        }
        Member target = targets.get(0);
        MethodNode helper = target.method();
        Probes.strip(helper);
        return (!target.isOverridable() || (target.owner().access & ACC_FINAL) != 0)
                && helper.instructions.size() > 0
                && onlyReads(helper, new Local(helper.instructions.getFirst(), slot, dimensions));
    }

    private boolean onlyReads(MethodNode method, Local local) {
        if (!entered.add(local)) {
            return true;
        }
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> pending = new ArrayDeque<>(List.of(local.from()));
        method.tryCatchBlocks.forEach(block -> pending.add(block.handler));
        while (!pending.isEmpty()) {
            AbstractInsnNode insn = pending.pop();
            boolean touches = insn instanceof VarInsnNode variable && variable.var == local.slot();
            if (!seen.add(insn) || (touches && Flow.isStore(insn))) {
                continue;
            }
            if (touches && insn.getOpcode() == ALOAD && !onlyReads(method, insn, local.dimensions())) {
                return false;
            }
            pending.addAll(Flow.successors(insn));
        }
        return true;
    }
}
