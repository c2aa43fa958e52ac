package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LDC;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Removes what JaCoCo adds when it instruments class files on disk. */
final class Probes {

    private Probes() {}

    static void strip(MethodNode method) {
        List<AbstractInsnNode> prologue = prologue(method.instructions.getFirst());
        if (prologue.isEmpty()) {
            return;
        }
        int slot = ((VarInsnNode) prologue.get(prologue.size() - 1)).var;
        Insns.remove(method, prologue);
        for (AbstractInsnNode insn : method.instructions.toArray()) {
            if (insn instanceof VarInsnNode load && load.getOpcode() == ALOAD && load.var == slot) {
                Insns.remove(method, Insns.run(load, ALOAD, load.getNext().getOpcode(), ICONST_1, BASTORE));
            }
        }
    }

    private static List<AbstractInsnNode> prologue(@Nullable AbstractInsnNode first) {
        if (first instanceof MethodInsnNode call && call.name.equals("$jacocoInit")) {
            return Insns.run(first, INVOKESTATIC, ASTORE);
        }
        if (first instanceof LdcInsnNode ldc
                && ldc.cst instanceof ConstantDynamic data
                && data.getName().equals("$jacocoData")) {
            return Insns.run(first, LDC, CHECKCAST, ASTORE);
        }
        return List.of();
    }
}
