package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Cuts a static initialiser into parts that share no jump, handler, local variable or operand. */
final class Statements {

    static final String ASSERTIONS_FLAG = "$assertionsDisabled";

    private Statements() {}

    static List<List<AbstractInsnNode>> of(MethodNode method) {
        AbstractInsnNode[] code = method.instructions.toArray();
        BitSet joined = joined(method);
        BitSet[] live = Flow.liveLocals(method);
        Map<AbstractInsnNode, Integer> depths = stackDepths(method);
        List<List<AbstractInsnNode>> statements = new ArrayList<>();
        List<AbstractInsnNode> statement = new ArrayList<>();
        for (int i = 0; i < code.length; i++) {
            boolean starts = !(code[i] instanceof LabelNode)
                    && !joined.get(i)
                    && live[i].isEmpty()
                    && depths.getOrDefault(code[i], -1) == 0;
            if (starts) {
                add(statement, statements);
                statement = new ArrayList<>();
            }
            statement.add(code[i]);
        }
        add(statement, statements);
        return statements;
    }

    private static void add(List<AbstractInsnNode> statement, List<List<AbstractInsnNode>> statements) {
        boolean acts = false;
        for (AbstractInsnNode insn : statement) {
            if (insn instanceof FieldInsnNode put && put.getOpcode() == PUTSTATIC && put.name.equals(ASSERTIONS_FLAG)) {
                return;
            }
            acts |= !(insn instanceof LabelNode) && insn.getOpcode() != RETURN;
        }
        if (acts) {
            statements.add(statement);
        }
    }

    /** The instructions that a jump or a handler ties to the one before. */
    private static BitSet joined(MethodNode method) {
        InsnList code = method.instructions;
        BitSet joined = new BitSet();
        for (AbstractInsnNode insn : code) {
            for (LabelNode target : Flow.targets(insn)) {
                join(code.indexOf(insn), code.indexOf(target), joined);
            }
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            join(code.indexOf(block.start), code.indexOf(block.end), joined);
            join(code.indexOf(block.start), code.indexOf(block.handler), joined);
        }
        return joined;
    }

    private static void join(int one, int other, BitSet joined) {
        joined.set(Math.min(one, other) + 1, Math.max(one, other) + 1);
    }

    private static Map<AbstractInsnNode, Integer> stackDepths(MethodNode method) {
        Map<AbstractInsnNode, Integer> depths = new HashMap<>();
        depths.put(method.instructions.getFirst(), 0);
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            depths.put(block.handler, 1);
        }
        Deque<AbstractInsnNode> pending = new ArrayDeque<>(depths.keySet());
        while (!pending.isEmpty()) {
            AbstractInsnNode insn = pending.pop();
            StackEffect effect = StackEffect.of(insn);
            int depth = depths.getOrDefault(insn, 0) - effect.pops() + effect.pushes();
            for (AbstractInsnNode next : Flow.successors(insn)) {
                if (depths.putIfAbsent(next, depth) == null) {
                    pending.push(next);
                }
            }
        }
        return depths;
    }
}
