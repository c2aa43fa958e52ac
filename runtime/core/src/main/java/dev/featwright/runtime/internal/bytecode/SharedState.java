package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import dev.featwright.runtime.internal.Failure;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds what could make a record's features depend on their thread, or on the order of the rows. A miss is a wrong
 * table and a false alarm is only a slower run, so whatever is in doubt counts.
 *
 * <p>Two rows can meet in an object only through a collaborator, a static field, an enum constant or code that is not
 * followed. Where none of these gives a mutable one, all that a feature alters is its own.
 */
public final class SharedState {

    private record Question(List<String> methods, boolean filtered) {}

    private static final ClassValue<Map<Question, Optional<String>>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<Question, Optional<String>> computeValue(Class<?> record) {
            return new ConcurrentHashMap<>();
        }
    };

    private final Graph graph;
    private final ArrayReads arrayReads;
    private final boolean filtered;

    private SharedState(Class<?> record, boolean filtered) {
        this.filtered = filtered;
        this.graph = new Graph(record);
        this.arrayReads = new ArrayReads(graph.hierarchy);
    }

    /**
     * The first such thing that the named methods or the record's constructor reach, in words for the user.
     *
     * @param filtered whether a filter runs between rows. Its code is not followed, so it may write to any array.
     */
    public static Optional<String> find(Class<?> record, List<String> methods, boolean filtered) {
        return KNOWN.get(record).computeIfAbsent(new Question(methods, filtered), key -> {
            try {
                return new SharedState(record, filtered).search(methods);
            } catch (Failure unreadable) {
                return Optional.of("some of their code cannot be read");
            }
        });
    }

    private Optional<String> search(List<String> methods) {
        EntryPoints entryPoints = new EntryPoints(graph);
        List<Member> features = methods.stream()
                .flatMap(method -> entryPoints.named(method).stream())
                .toList();
        for (Member feature : features) {
            if (!feature.method().desc.startsWith("()")) {
                return Optional.of(name(feature) + " takes a collaborator");
            }
        }
        Reachable code = new Reachable(graph, features);
        for (Member member = code.next(); member != null; member = code.next()) {
            Optional<String> found = in(member);
            if (found.isPresent()) {
                return Optional.of(name(member) + " " + found.get());
            }
        }
        return code.enums().stream()
                .filter(type -> !graph.immutables.isImmutable(type))
                .findFirst()
                .map(type -> "the constants of " + type.replace('/', '.') + " may hold mutable state");
    }

    private Optional<String> in(Member member) {
        if (member.isAny(ACC_NATIVE | ACC_SYNCHRONIZED)) {
            return Optional.of(member.isAny(ACC_NATIVE) ? "is native" : "takes a lock");
        }
        for (AbstractInsnNode insn : member.method().instructions) {
            Optional<String> found = in(member, insn);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<String> in(Member member, AbstractInsnNode insn) {
        if (insn instanceof FieldInsnNode field && field.getOpcode() == PUTSTATIC) {
            return Optional.of("writes the static field " + name(field.owner, field.name));
        } else if (insn instanceof FieldInsnNode field && field.getOpcode() == GETSTATIC && !isFixed(member, field)) {
            return Optional.of("uses the static field " + name(field.owner, field.name) + ", which may change");
        } else if (insn instanceof InvokeDynamicInsnNode call && !PureJdk.links(call.bsm.getOwner())) {
            return unknown(call.bsm.getOwner(), call.bsm.getName());
        } else if (insn instanceof LdcInsnNode ldc && ldc.cst instanceof ConstantDynamic) {
            return Optional.of("uses a dynamic constant, which may change");
        } else if (insn.getOpcode() == MONITORENTER) {
            return Optional.of("takes a lock");
        }
        return Reachable.calls(insn).stream()
                .filter(call -> !isKnown(call))
                .findFirst()
                .flatMap(call -> unknown(call.owner, call.name));
    }

    private boolean isFixed(Member member, FieldInsnNode read) {
        Field field = graph.hierarchy.field(read.owner, read.name);
        if (field == null) {
            return PureJdk.has(read.owner, read.name);
        }
        return (field.node().access & ACC_FINAL) != 0
                && (graph.immutables.holdsImmutable(field) || isUnwrittenArray(field, member, read));
    }

    private boolean isUnwrittenArray(Field field, Member member, FieldInsnNode read) {
        // No filter can name the compiler's own arrays, such as that of a switch on an enum.
        boolean openToFilter = filtered && (field.node().access & ACC_SYNTHETIC) == 0;
        return read.desc.startsWith("[")
                && !openToFilter
                && field.classes().stream().allMatch(graph.immutables::isImmutable)
                && arrayReads.onlyReads(member.method(), read);
    }

    /** Whether the call lands in code that is followed, or else in a harmless part of the JDK. */
    private boolean isKnown(MethodInsnNode call) {
        return !graph.hierarchy.resolve(call.owner, call.name.concat(call.desc)).isEmpty()
                || graph.hierarchy.supertypes(call.owner).stream()
                        .allMatch(type -> graph.classes.find(type) != null || PureJdk.has(type, call.name));
    }

    private static Optional<String> unknown(String owner, String method) {
        return Optional.of("calls " + name(owner, method) + ", which may depend on the thread or on shared state");
    }

    private static String name(Member member) {
        return name(member.owner().name, member.method().name);
    }

    private static String name(String owner, String member) {
        return owner.replace('/', '.') + "." + member;
    }
}
