package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds where the row itself may get into the hands of code that is not hashed. Only then do its {@code toString},
 * {@code equals} and {@code hashCode} count, and with them every component.
 */
public final class Escapes {

    private final Hierarchy hierarchy;
    private final Set<String> rowTypes = new HashSet<>();

    Escapes(Hierarchy hierarchy, String record) {
        this.hierarchy = hierarchy;
        for (ClassNode type : hierarchy.applicationSupertypes(record)) {
            rowTypes.add(type.name);
        }
    }

    /** The record or one of its own interfaces: under these types the row can be followed from method to method. */
    public boolean isRowType(String name) {
        return rowTypes.contains(name);
    }

    public boolean leaksRow(Member member, AbstractInsnNode insn) {
        if (insn instanceof InvokeDynamicInsnNode call && adaptsRow(call)) {
            return true;
        }
        if (yieldsRow(member, insn)) {
            for (Flow.Use use : Flow.uses(insn)) {
                if (!keepsTrack(member, use)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean yieldsRow(Member member, AbstractInsnNode insn) {
        if (insn instanceof VarInsnNode load && load.getOpcode() == ALOAD) {
            int slot = member.isAny(ACC_STATIC) ? load.var : load.var - 1;
            return slot < 0 ? isRowType(member.owner().name) : takesRowAt(member.method().desc, slot);
        } else if (insn instanceof FieldInsnNode field) {
            return (field.getOpcode() == GETFIELD || field.getOpcode() == GETSTATIC) && isRow(Type.getType(field.desc));
        }
        return insn instanceof MethodInsnNode call && isRow(Type.getReturnType(call.desc));
    }

    private boolean keepsTrack(Member member, Flow.Use use) {
        AbstractInsnNode insn = use.insn();
        int slot = StackEffect.of(insn).pops() - 1 - use.above();
        if (insn instanceof MethodInsnNode call) {
            int argument = call.getOpcode() == INVOKESTATIC ? slot : slot - 1;
            return Insns.calls(call, "java/lang/Record", "<init>")
                    || (isHashed(call.owner, call.name, call.desc)
                            && (argument < 0 || takesRowAt(call.desc, argument)));
        } else if (insn instanceof InvokeDynamicInsnNode call) {
            return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                    && call.bsmArgs[1] instanceof Handle body
                    && isHashed(body.getOwner(), body.getName(), body.getDesc())
                    && takesRowAt(call.desc, slot);
        } else if (insn instanceof FieldInsnNode field) {
            boolean receiver = field.getOpcode() != PUTSTATIC && slot == 0;
            return receiver || isRow(Type.getType(field.desc));
        }
        return switch (insn.getOpcode()) {
            case POP, IFNULL, IFNONNULL, IF_ACMPEQ, IF_ACMPNE -> true;
            case ARETURN -> isRow(Type.getReturnType(member.method().desc));
            default -> false;
        };
    }

    /** A lambda or a method reference converts types where no instruction shows it. */
    private boolean adaptsRow(InvokeDynamicInsnNode call) {
        for (Object argument : call.bsmArgs) {
            if (argument instanceof Handle handle) {
                String descriptor = handle.getDesc();
                if (isRow(Type.getType(descriptor.substring(descriptor.indexOf(')') + 1)))) {
                    return true;
                }
            } else if (argument instanceof Type type
                    && type.getSort() == Type.METHOD
                    && !Collections.disjoint(rowTypes, Names.classesIn(type.getDescriptor()))) {
                return true;
            }
        }
        return false;
    }

    private boolean isHashed(String owner, String name, String descriptor) {
        return !hierarchy.resolve(owner, name.concat(descriptor)).isEmpty();
    }

    private boolean takesRowAt(String descriptor, int slot) {
        int at = 0;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            if (at == slot) {
                return isRow(parameter);
            }
            at += parameter.getSize();
        }
        return false;
    }

    private boolean isRow(Type type) {
        return type.getSort() == Type.OBJECT && isRowType(type.getInternalName());
    }
}
