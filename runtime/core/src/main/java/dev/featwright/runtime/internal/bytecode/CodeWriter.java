package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_GETFIELD;
import static org.objectweb.asm.Opcodes.H_GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.H_PUTFIELD;
import static org.objectweb.asm.Opcodes.H_PUTSTATIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Writes instructions into a node, with labels as positions and local variables in order of appearance. */
final class CodeWriter {

    private final Graph graph;
    private final Node node;
    private final Member member;
    private final References references;
    private final Map<Integer, String> locals = new HashMap<>();
    private final Map<LabelNode, Integer> positions = new HashMap<>();
    private int variables;

    CodeWriter(Graph graph, Node node, Member member) {
        this.graph = graph;
        this.node = node;
        this.member = member;
        this.references = new References(graph, node);
        int slots = (Type.getArgumentsAndReturnSizes(member.method().desc) >> 2) - (member.isAny(ACC_STATIC) ? 1 : 0);
        for (int slot = 0; slot < slots; slot++) {
            locals.put(slot, "#".concat(Integer.toString(slot)));
        }
    }

    /** Makes a parameter go by a name, and not by its position. */
    void name(int slot, String name) {
        locals.put(slot, name);
    }

    /** The whole method, or a part that no jump and no handler leads out of. */
    void write(List<AbstractInsnNode> code) {
        references.initialise(member.owner().name);
        int position = 0;
        for (AbstractInsnNode insn : code) {
            if (insn instanceof LabelNode label) {
                positions.put(label, position);
            } else {
                position++;
            }
        }
        for (AbstractInsnNode insn : code) {
            if (!(insn instanceof LabelNode)) {
                write(insn);
            }
            if (graph.escapes.leaksRow(member, insn)) {
                references.leakRow();
            }
        }
        for (TryCatchBlockNode block : member.method().tryCatchBlocks) {
            if (positions.containsKey(block.handler)) {
                node.write("catch");
                label(block.start);
                label(block.end);
                label(block.handler);
                references.type(block.type == null ? "java/lang/Throwable" : block.type);
            }
        }
    }

    private void write(AbstractInsnNode insn) {
        if (insn instanceof MethodInsnNode call) {
            references.call(call.getOpcode(), call.owner, call.name, call.desc);
            return;
        }
        node.write(insn.getOpcode());
        if (insn instanceof VarInsnNode local) {
            local(local.var);
        } else if (insn instanceof IincInsnNode increment) {
            local(increment.var);
            node.write(increment.incr);
        } else if (insn instanceof IntInsnNode number) {
            node.write(number.operand);
        } else if (insn instanceof LdcInsnNode ldc) {
            constant(ldc.cst);
        } else if (insn instanceof FieldInsnNode field) {
            references.field(field.getOpcode(), field.owner, field.name, field.desc);
        } else if (insn instanceof TypeInsnNode type) {
            typeOperand(type);
        } else if (insn instanceof MultiANewArrayInsnNode array) {
            references.type(array.desc);
            node.write(array.dims);
        } else if (insn instanceof InvokeDynamicInsnNode call) {
            dynamic(call.name, call.desc, call.bsm, call.bsmArgs);
        } else if (insn instanceof LookupSwitchInsnNode lookup) {
            node.write(lookup.keys.toString());
        }
        for (LabelNode target : Flow.targets(insn)) {
            label(target);
        }
    }

    private void typeOperand(TypeInsnNode insn) {
        references.type(insn.desc);
        if (insn.getOpcode() == NEW && insn.desc.equals(graph.record)) {
            references.leakRow();
        } else if (insn.getOpcode() == NEW || insn.getOpcode() == CHECKCAST) {
            references.hold(insn.desc);
        }
    }

    private void dynamic(String name, String descriptor, Handle bootstrap, Object[] arguments) {
        node.write(name, graph.names.descriptor(descriptor));
        references.holdResult(descriptor);
        for (String result : Names.classesIn(descriptor.substring(descriptor.indexOf(')') + 1))) {
            references.type(result);
        }
        handle(bootstrap);
        node.write(arguments.length);
        for (Object argument : arguments) {
            constant(argument);
        }
    }

    private void constant(Object value) {
        if (value instanceof Type type && type.getSort() == Type.METHOD) {
            node.write("signature", graph.names.descriptor(type.getDescriptor()));
        } else if (value instanceof Type type) {
            references.type(type.getInternalName());
        } else if (value instanceof Handle handle) {
            handle(handle);
        } else if (value instanceof ConstantDynamic dynamic) {
            Object[] arguments = new Object[dynamic.getBootstrapMethodArgumentCount()];
            Arrays.setAll(arguments, dynamic::getBootstrapMethodArgument);
            dynamic(dynamic.getName(), dynamic.getDescriptor(), dynamic.getBootstrapMethod(), arguments);
        } else {
            references.literal(value);
        }
    }

    private void handle(Handle handle) {
        int opcode = switch (handle.getTag()) {
            case H_GETFIELD -> GETFIELD;
            case H_GETSTATIC -> GETSTATIC;
            case H_PUTFIELD -> PUTFIELD;
            case H_PUTSTATIC -> PUTSTATIC;
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
            case H_INVOKEINTERFACE -> INVOKEINTERFACE;
            default -> INVOKESPECIAL;
        };
        if (handle.getTag() == H_NEWINVOKESPECIAL) {
            typeOperand(new TypeInsnNode(NEW, handle.getOwner()));
        }
        if (handle.getTag() <= H_PUTSTATIC) {
            node.write(opcode);
            references.field(opcode, handle.getOwner(), handle.getName(), handle.getDesc());
        } else {
            references.call(opcode, handle.getOwner(), handle.getName(), handle.getDesc());
        }
    }

    private void local(int slot) {
        node.write(locals.computeIfAbsent(slot, key -> Integer.toString(variables++)));
    }

    // In a part of a method, the one label that may be missing is the one just past its end.
    private void label(LabelNode label) {
        node.write(positions.getOrDefault(label, -1));
    }
}
