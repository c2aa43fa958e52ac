package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.RET;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Where control and values go inside one method. */
final class Flow {

    /** An instruction that takes a value, and how many slots lie above that value on the stack. */
    record Use(AbstractInsnNode insn, int above) {}

    private Flow() {}

    static List<LabelNode> targets(AbstractInsnNode insn) {
        if (insn instanceof JumpInsnNode jump) {
            return List.of(jump.label);
        }
        List<LabelNode> targets = new ArrayList<>(0);
        if (insn instanceof LookupSwitchInsnNode lookup) {
            targets.addAll(lookup.labels);
            targets.add(lookup.dflt);
        } else if (insn instanceof TableSwitchInsnNode table) {
            targets.addAll(table.labels);
            targets.add(table.dflt);
        }
        return targets;
    }

    static boolean fallsThrough(AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        // The switches and the returns lie between these two.
        return opcode != GOTO && opcode != ATHROW && (opcode < RET || opcode > RETURN);
    }

    static List<AbstractInsnNode> successors(AbstractInsnNode insn) {
        List<AbstractInsnNode> successors = new ArrayList<>(targets(insn));
        if (fallsThrough(insn) && insn.getNext() != null) {
            successors.add(insn.getNext());
        }
        return successors;
    }

    /** The instructions that take the one-slot value that this one leaves. */
    static List<Use> uses(AbstractInsnNode producer) {
        List<Use> uses = new ArrayList<>();
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<Use> pending = new ArrayDeque<>(List.of(new Use(producer.getNext(), 0)));
        while (!pending.isEmpty()) {
            Use at = pending.pop();
            StackEffect effect = StackEffect.of(at.insn());
            if (effect.pops() > at.above()) {
                uses.add(at);
                continue;
            }
            for (AbstractInsnNode next : successors(at.insn())) {
                if (seen.add(next)) {
                    pending.push(new Use(next, at.above() - effect.pops() + effect.pushes()));
                }
            }
        }
        return uses;
    }

    /** For each instruction: the local variables whose present value may yet be read. */
    static BitSet[] liveLocals(MethodNode method) {
        InsnList code = method.instructions;
        BitSet[] live = new BitSet[code.size()];
        for (int i = 0; i < live.length; i++) {
            live[i] = new BitSet();
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = live.length - 1; i >= 0; i--) {
                BitSet now = liveAt(method, i, live);
                changed |= !now.equals(live[i]);
                live[i] = now;
            }
        }
        return live;
    }

    private static BitSet liveAt(MethodNode method, int index, BitSet[] live) {
        InsnList code = method.instructions;
        AbstractInsnNode insn = code.get(index);
        BitSet now = new BitSet();
        for (AbstractInsnNode next : successors(insn)) {
            now.or(live[code.indexOf(next)]);
        }
        if (insn instanceof VarInsnNode local) {
            now.set(local.var, !isStore(local));
        } else if (insn instanceof IincInsnNode increment) {
            now.set(increment.var);
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (code.indexOf(block.start) <= index && index < code.indexOf(block.end)) {
                now.or(live[code.indexOf(block.handler)]);
            }
        }
        return now;
    }

    static boolean isStore(AbstractInsnNode insn) {
        return insn.getOpcode() >= ISTORE && insn.getOpcode() <= ASTORE;
    }
}
