package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.JSR;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Gives branches one form, whichever the compiler or an instrumenter chose. */
final class Jumps {

    private Jumps() {}

    static void normalise(MethodNode method) {
        for (AbstractInsnNode insn : method.instructions.toArray()) {
            if (insn instanceof TableSwitchInsnNode table) {
                int[] keys = new int[table.labels.size()];
                for (int i = 0; i < keys.length; i++) {
                    keys[i] = table.min + i;
                }
                LabelNode[] labels = table.labels.toArray(new LabelNode[0]);
                method.instructions.set(table, direct(new LookupSwitchInsnNode(table.dflt, keys, labels)));
            } else if (insn instanceof LookupSwitchInsnNode lookup) {
                method.instructions.set(lookup, direct(lookup));
            }
        }
        dropUnusedLabels(method);
        for (AbstractInsnNode insn : method.instructions.toArray()) {
            if (insn.getOpcode() == GOTO && insn.getPrevious() != null && !Flow.fallsThrough(insn.getPrevious())) {
                method.instructions.remove(insn);
            }
        }
        boolean inverted = true;
        while (inverted) {
            dropUnusedLabels(method);
            inverted = false;
            for (AbstractInsnNode insn : method.instructions.toArray()) {
                inverted |= insn instanceof JumpInsnNode jump && invertOverGoto(method, jump);
            }
        }
    }

    /** Without detours, and without the cases that do what the default does. */
    private static LookupSwitchInsnNode direct(LookupSwitchInsnNode lookup) {
        LookupSwitchInsnNode direct = new LookupSwitchInsnNode(destination(lookup.dflt), null, null);
        for (int i = 0; i < lookup.keys.size(); i++) {
            LabelNode label = destination(lookup.labels.get(i));
            if (!label.equals(direct.dflt)) {
                direct.keys.add(lookup.keys.get(i));
                direct.labels.add(label);
            }
        }
        return direct;
    }

    private static LabelNode destination(LabelNode start) {
        Set<LabelNode> seen = new HashSet<>();
        LabelNode label = start;
        while (seen.add(label)) {
            if (label.getNext() instanceof LabelNode next) {
                label = next;
            } else if (label.getNext() instanceof JumpInsnNode jump && jump.getOpcode() == GOTO) {
                label = jump.label;
            }
        }
        return label;
    }

    /** {@code if (c) goto A; goto B; A:} becomes {@code if (!c) goto B}. */
    private static boolean invertOverGoto(MethodNode method, JumpInsnNode jump) {
        int opcode = jump.getOpcode();
        if (opcode == GOTO
                || opcode == JSR
                || !(jump.getNext() instanceof JumpInsnNode over)
                || over.getOpcode() != GOTO) {
            return false;
        }
        for (AbstractInsnNode next = over.getNext(); next instanceof LabelNode; next = next.getNext()) {
            if (next.equals(jump.label)) {
                // Opposite conditions have neighbouring opcodes.
                jump.setOpcode(opcode >= IFNULL ? opcode ^ 1 : ((opcode - IFEQ) ^ 1) + IFEQ);
                jump.label = over.label;
                method.instructions.remove(over);
                return true;
            }
        }
        return false;
    }

    private static void dropUnusedLabels(MethodNode method) {
        Set<LabelNode> used = new HashSet<>();
        for (AbstractInsnNode insn : method.instructions) {
            used.addAll(Flow.targets(insn));
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            Collections.addAll(used, block.start, block.end, block.handler);
        }
        for (AbstractInsnNode insn : method.instructions.toArray()) {
            if (insn instanceof LabelNode label && !used.contains(label)) {
                method.instructions.remove(label);
            }
        }
    }
}
