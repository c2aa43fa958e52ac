package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites a method in place, so that it no longer shows which javac compiled it, or with which flags. */
public final class Normaliser {

    private static final String NO_CASE = "java/lang/IncompatibleClassChangeError";

    private final EnumSwitches enumSwitches;
    private final Set<MethodNode> done = new HashSet<>();

    Normaliser(ClassFiles classes) {
        this.enumSwitches = new EnumSwitches(classes);
    }

    public void normalise(Member member) {
        MethodNode method = member.method();
        if (!done.add(method)) {
            return;
        }
        Probes.strip(method);
        Jumps.normalise(method);
        dropUnreadConstants(method);
        enumSwitches.normalise(method);
        for (AbstractInsnNode insn : method.instructions.toArray()) {
            dropNullCheck(method, insn);
            replaceMatchException(method, insn);
            dropEagerToString(method, insn);
        }
        if (method.name.equals("<init>") && isInner(member.owner())) {
            dropOuterThis(method);
            readCapturesFromParameters(member.owner(), method);
        }
    }

    /** A local constant is inlined, and under -g also stored for the debugger. */
    private static void dropUnreadConstants(MethodNode method) {
        List<VarInsnNode> stores = new ArrayList<>();
        for (AbstractInsnNode insn : method.instructions) {
            if (insn.getOpcode() >= ICONST_M1 && insn.getOpcode() <= LDC && Flow.isStore(insn.getNext())) {
                stores.add((VarInsnNode) insn.getNext());
            }
        }
        if (stores.isEmpty()) {
            return;
        }
        BitSet[] live = Flow.liveLocals(method);
        List<AbstractInsnNode> unread = new ArrayList<>();
        for (VarInsnNode store : stores) {
            if (!live[method.instructions.indexOf(store) + 1].get(store.var)) {
                Collections.addAll(unread, store.getPrevious(), store);
            }
        }
        Insns.remove(method, unread);
    }

    /** Only the compiler's checks start with a DUP. One that the user wrote stays. */
    private static void dropNullCheck(MethodNode method, AbstractInsnNode insn) {
        if (isNullCheck(insn.getNext())) {
            Insns.remove(method, Insns.run(insn, DUP, INVOKESTATIC, POP));
        }
    }

    private static boolean isNullCheck(@Nullable AbstractInsnNode insn) {
        return Insns.calls(insn, "java/util/Objects", "requireNonNull");
    }

    /** What an exhaustive switch throws for an unknown constant changed in Java 21. */
    private static void replaceMatchException(MethodNode method, AbstractInsnNode insn) {
        if (insn instanceof TypeInsnNode created && created.desc.equals("java/lang/MatchException")) {
            List<AbstractInsnNode> run = Insns.run(insn, NEW, DUP, ACONST_NULL, ACONST_NULL, INVOKESPECIAL);
            if (!run.isEmpty()) {
                created.desc = NO_CASE;
                Insns.remove(method, run.subList(2, 4));
                method.instructions.set(run.get(4), new MethodInsnNode(INVOKESPECIAL, NO_CASE, "<init>", "()V"));
            }
        }
    }

    /** Newer compilers turn an object into text before they concatenate it. */
    private static void dropEagerToString(MethodNode method, AbstractInsnNode insn) {
        if (Insns.calls(insn, "java/lang/String", "valueOf")
                && ((MethodInsnNode) insn).desc.startsWith("(Ljava/lang/Object;)")) {
            List<Flow.Use> uses = Flow.uses(insn);
            if (uses.size() == 1 && isConcatenation(uses.get(0).insn())) {
                method.instructions.remove(insn);
            }
        } else if (insn instanceof InvokeDynamicInsnNode call && isConcatenation(call)) {
            Type[] parts = Type.getArgumentTypes(call.desc);
            for (int i = 0; i < parts.length; i++) {
                parts[i] = parts[i].getSort() >= Type.ARRAY ? Type.getType(Object.class) : parts[i];
            }
            call.desc = Type.getMethodDescriptor(Type.getReturnType(call.desc), parts);
        }
    }

    private static boolean isConcatenation(AbstractInsnNode insn) {
        return insn instanceof InvokeDynamicInsnNode call
                && call.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory");
    }

    private static boolean isInner(ClassNode type) {
        for (InnerClassNode inner : type.innerClasses) {
            if (inner.name.equals(type.name)) {
                return (inner.access & ACC_STATIC) == 0;
            }
        }
        return false;
    }

    /** Newer compilers check the enclosing instance for null, and keep it only if it is used. */
    private static void dropOuterThis(MethodNode constructor) {
        for (AbstractInsnNode insn : constructor.instructions.toArray()) {
            if (insn.getOpcode() == INVOKESPECIAL) {
                return;
            }
            if (insn instanceof VarInsnNode load && load.var == 1 && load.getNext() != null) {
                if (load.getNext() instanceof FieldInsnNode field && field.name.startsWith("this$")) {
                    Insns.remove(constructor, Insns.run(load.getPrevious(), ALOAD, ALOAD, PUTFIELD));
                } else if (isNullCheck(load.getNext())) {
                    Insns.remove(constructor, Insns.run(load, ALOAD, INVOKESTATIC, POP));
                } else {
                    Insns.remove(constructor, Insns.run(load, ALOAD, POP));
                }
            }
        }
    }

    /** In a constructor, javac 17 reads a captured variable from its field, and newer ones from its parameter. */
    private static void readCapturesFromParameters(ClassNode owner, MethodNode constructor) {
        Map<String, VarInsnNode> parameters = new HashMap<>();
        for (AbstractInsnNode insn : constructor.instructions.toArray()) {
            if (insn instanceof FieldInsnNode field
                    && field.name.startsWith("val$")
                    && field.owner.equals(owner.name)
                    && field.getPrevious() instanceof VarInsnNode load) {
                VarInsnNode parameter = parameters.get(field.name);
                if (field.getOpcode() == PUTFIELD) {
                    parameters.put(field.name, load);
                } else if (parameter != null && load.var == 0) {
                    constructor.instructions.remove(load);
                    constructor.instructions.set(field, new VarInsnNode(parameter.getOpcode(), parameter.var));
                }
            }
        }
    }
}
