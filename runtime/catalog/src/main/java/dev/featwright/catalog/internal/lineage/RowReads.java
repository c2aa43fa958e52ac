package dev.featwright.catalog.internal.lineage;

import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.featwright.runtime.internal.bytecode.Graph;
import dev.featwright.runtime.internal.bytecode.Member;
import dev.featwright.runtime.internal.bytecode.Names;
import dev.featwright.runtime.internal.bytecode.Reachable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Follows the row from a method into all that it is handed to, and notes the components that are read on the way. */
final class RowReads {

    final Set<String> components = new HashSet<>();

    /** The methods at which it was told to stop. */
    final Set<Member> stops = new HashSet<>();

    /** Whether the row gets to where it cannot be followed, so that any component may be read. */
    boolean lost;

    private final Graph graph;
    private final Predicate<Member> isStop;
    private final Set<Member> seen;
    private final Deque<Member> pending;

    RowReads(Graph graph, List<Member> start, Predicate<Member> isStop) {
        this.graph = graph;
        this.isStop = isStop;
        this.seen = new HashSet<>(start);
        this.pending = new ArrayDeque<>(start);
        while (!pending.isEmpty()) {
            Member member = pending.removeFirst();
            graph.normaliser.normalise(member);
            member.method().instructions.forEach(insn -> follow(member, insn));
        }
    }

    private void follow(Member member, AbstractInsnNode insn) {
        lost |= graph.escapes.leaksRow(member, insn);
        if (insn instanceof FieldInsnNode field) {
            if (field.getOpcode() == GETFIELD && field.owner.equals(graph.record)) {
                components.add(field.name);
            }
            lost |= (field.getOpcode() == PUTFIELD || field.getOpcode() == PUTSTATIC) && namesRow(field.desc);
        }
        Reachable.calls(insn).forEach(this::call);
    }

    private void call(MethodInsnNode call) {
        boolean onRow = graph.escapes.isRowType(call.owner);
        if (!onRow && !namesRow(call.desc)) {
            return;
        }
        String signature = call.name.concat(call.desc);
        List<Member> targets = graph.hierarchy.resolve(call.owner, signature);
        boolean virtual = call.getOpcode() == INVOKEVIRTUAL || call.getOpcode() == INVOKEINTERFACE;
        if (virtual && !graph.hierarchy.isBound(call.owner, targets)) {
            // An interface of the row may have another implementation, which the row could be an argument of.
            lost |= namesRow(call.desc);
            targets = onRow ? graph.hierarchy.resolve(graph.record, signature) : targets;
        }
        for (Member target : targets) {
            if (seen.add(target)) {
                (isStop.test(target) ? stops : pending).add(target);
            }
        }
    }

    private boolean namesRow(String descriptor) {
        return Names.classesIn(descriptor).stream().anyMatch(graph.escapes::isRowType);
    }
}
