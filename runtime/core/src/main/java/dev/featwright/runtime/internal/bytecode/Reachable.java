package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.RecordComponentNode;

/**
 * The application's methods that can run while a row is made and computed, nearest first and without static
 * initialisers. Unlike a fingerprint it may take in too much, so any virtual call can land in any type that is about.
 */
public final class Reachable {

    private final Graph graph;
    private final Deque<Member> pending = new ArrayDeque<>();
    private final Set<Member> seen = new HashSet<>();
    private final Set<ClassNode> held = new LinkedHashSet<>();
    private final Set<String> virtualCalls = new LinkedHashSet<>();

    Reachable(Graph graph, List<Member> features) {
        this.graph = graph;
        features.forEach(this::add);
        hold(graph.record);
    }

    /** Null at the end. */
    @Nullable
    Member next() {
        Member member = pending.poll();
        if (member != null) {
            Probes.strip(member.method());
            member.method().instructions.forEach(this::follow);
        }
        return member;
    }

    /** The enums whose constants the methods so far may hold. */
    List<String> enums() {
        return held.stream()
                .filter(type -> "java/lang/Enum".equals(type.superName))
                .map(type -> type.name)
                .toList();
    }

    /** What an instruction calls, or leaves to be called as a lambda or a method reference. */
    public static List<MethodInsnNode> calls(AbstractInsnNode insn) {
        if (insn instanceof MethodInsnNode call) {
            return List.of(call);
        }
        List<MethodInsnNode> calls = new ArrayList<>(0);
        for (Object constant : constants(insn)) {
            if (constant instanceof Handle handle && handle.getTag() >= H_INVOKEVIRTUAL) {
                boolean virtual = handle.getTag() == H_INVOKEVIRTUAL || handle.getTag() == H_INVOKEINTERFACE;
                calls.add(new MethodInsnNode(
                        virtual ? INVOKEVIRTUAL : INVOKESTATIC, handle.getOwner(), handle.getName(), handle.getDesc()));
            }
        }
        return calls;
    }

    private static List<Object> constants(AbstractInsnNode insn) {
        if (insn instanceof InvokeDynamicInsnNode call) {
            return List.of(call.bsmArgs);
        }
        return insn instanceof LdcInsnNode ldc ? List.of(ldc.cst) : List.of();
    }

    private void follow(AbstractInsnNode insn) {
        if (insn instanceof FieldInsnNode read && read.getOpcode() == GETSTATIC) {
            Field field = graph.hierarchy.field(read.owner, read.name);
            if (field != null) {
                field.classes().forEach(this::hold);
            }
        } else if (insn instanceof InvokeDynamicInsnNode call) {
            Names.classesIn(call.desc).forEach(this::hold);
        }
        for (Object constant : constants(insn)) {
            if (constant instanceof Type type) {
                // The JDK hands out an enum's constants for its class.
                Names.classesIn(type.getDescriptor()).forEach(this::hold);
            }
        }
        calls(insn).forEach(this::call);
    }

    private void call(MethodInsnNode call) {
        String signature = call.name.concat(call.desc);
        add(call.owner, signature);
        if (call.name.equals("<init>")) {
            hold(call.owner);
        } else if (call.getOpcode() != INVOKESTATIC && virtualCalls.add(signature)) {
            held.forEach(type -> add(type.name, signature));
        }
    }

    private void hold(String name) {
        ClassNode type = graph.classes.find(name);
        if (type == null || !held.add(type)) {
            return;
        }
        graph.hierarchy.callbacks(name).forEach(signature -> add(name, signature));
        virtualCalls.forEach(signature -> add(name, signature));
        if ((type.access & ACC_ENUM) != 0 && type.permittedSubclasses != null) {
            type.permittedSubclasses.forEach(this::hold);
        }
        if ("java/lang/Record".equals(type.superName)) {
            holdComponents(type);
        }
    }

    /** Generated code makes records and takes them apart. */
    private void holdComponents(ClassNode record) {

        for (RecordComponentNode component : EntryPoints.components(record)) {

            add(record.name, component.name + "()" + component.descriptor);
            EntryPoints.classesOf(component).forEach(this::hold);
        }
        add(record.name, CanonicalConstructor.signature(record));
    }

    private void add(String owner, String signature) {
        graph.hierarchy.resolve(owner, signature).forEach(this::add);
    }

    private void add(Member member) {
        if (seen.add(member)) {
            pending.add(member);
        }
    }
}
