package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Matches and removes short runs of instructions. */
final class Insns {

    private Insns() {}

    /** The run that starts here, if it has these opcodes and no label inside. Otherwise empty. */
    static List<AbstractInsnNode> run(@Nullable AbstractInsnNode first, int... opcodes) {
        List<AbstractInsnNode> run = new ArrayList<>(0);
        AbstractInsnNode at = first;
        for (int opcode : opcodes) {
            if (at == null || at.getOpcode() != opcode) {
                return List.of();
            }
            run.add(at);
            at = at.getNext();
        }
        return run;
    }

    static void remove(MethodNode method, List<AbstractInsnNode> insns) {
        for (AbstractInsnNode insn : insns) {
            method.instructions.remove(insn);
        }
    }

    static boolean calls(@Nullable AbstractInsnNode insn, String owner, String name) {
        return insn instanceof MethodInsnNode call && call.name.equals(name) && call.owner.equals(owner);
    }

    static @Nullable Integer intConstant(AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
            return opcode - ICONST_0;
        } else if (opcode == BIPUSH || opcode == SIPUSH) {
            return ((IntInsnNode) insn).operand;
        }
        return insn instanceof LdcInsnNode ldc && ldc.cst instanceof Integer value ? value : null;
    }
}
