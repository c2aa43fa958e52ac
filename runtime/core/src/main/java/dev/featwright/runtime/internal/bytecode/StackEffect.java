package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;

/** What an instruction takes from the operand stack and leaves on it, in slots. */
record StackEffect(int pops, int pushes) {

    // One digit for each opcode, fifty to a line. A dash stands where the operand decides, or ASM has no such opcode.
    private static final String POPS = "000000000000000000---00000--------------------2222"
            + "222212121--------------------343433331212323422424"
            + "24242424242424241212232323242424011122211122211142"
            + "2441111112222222200011121210---------011111111--11";
    private static final String PUSHES = "011111111221112211---12121--------------------1212"
            + "111100000--------------------000000000023445621212"
            + "12121212121212121212121212121212021211212212111111"
            + "1110000000000000001000000000---------111101100--00";

    static StackEffect of(AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        if (opcode < 0) {
            return new StackEffect(0, 0);
        } else if (insn instanceof FieldInsnNode field) {
            int size = Type.getType(field.desc).getSize();
            int receiver = opcode == GETFIELD || opcode == PUTFIELD ? 1 : 0;
            boolean reads = opcode == GETFIELD || opcode == GETSTATIC;
            return reads ? new StackEffect(receiver, size) : new StackEffect(receiver + size, 0);
        } else if (insn instanceof MethodInsnNode call) {
            return call(call.desc, opcode != INVOKESTATIC);
        } else if (insn instanceof InvokeDynamicInsnNode call) {
            return call(call.desc, false);
        } else if (insn instanceof MultiANewArrayInsnNode array) {
            return new StackEffect(array.dims, 1);
        } else if (insn instanceof LdcInsnNode ldc) {
            boolean wide = ldc.cst instanceof Long
                    || ldc.cst instanceof Double
                    || (ldc.cst instanceof ConstantDynamic dynamic && dynamic.getSize() == 2);
            return new StackEffect(0, wide ? 2 : 1);
        }
        return new StackEffect(POPS.charAt(opcode) - '0', PUSHES.charAt(opcode) - '0');
    }

    private static StackEffect call(String descriptor, boolean hasReceiver) {
        int sizes = Type.getArgumentsAndReturnSizes(descriptor);
        return new StackEffect((sizes >> 2) - (hasReceiver ? 0 : 1), sizes & 3);
    }
}
