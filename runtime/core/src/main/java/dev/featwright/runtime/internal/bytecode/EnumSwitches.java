package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.POP;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a switch on an enum to go by the constants' names. javac goes by ordinals, or by a {@code $SwitchMap} whose
 * numbers depend on every other switch in the file.
 */
final class EnumSwitches {

    private final ClassFiles classes;
    private final Map<String, Map<Integer, String>> switchMaps = new HashMap<>();

    EnumSwitches(ClassFiles classes) {
        this.classes = classes;
    }

    void normalise(MethodNode method) {
        for (AbstractInsnNode insn : method.instructions.toArray()) {
            if (insn instanceof FieldInsnNode map
                    && map.getOpcode() == GETSTATIC
                    && map.name.startsWith("$SwitchMap$")) {
                List<Flow.Use> uses = Flow.uses(map);
                AbstractInsnNode load = uses.size() == 1 ? uses.get(0).insn() : map;
                if (load.getOpcode() == IALOAD
                        && load.getNext() instanceof LookupSwitchInsnNode lookup
                        && byName(method, lookup, switchMap(map))) {
                    Insns.remove(method, List.of(map, load));
                }
            } else if (insn instanceof MethodInsnNode call
                    && isOrdinal(call)
                    && call.getNext() instanceof LookupSwitchInsnNode lookup) {
                byName(method, lookup, ordinals(call.owner));
            }
        }
    }

    private static boolean byName(MethodNode method, LookupSwitchInsnNode lookup, Map<Integer, String> names) {
        if (!names.keySet().containsAll(lookup.keys)) {
            return false;
        }
        SortedMap<String, LabelNode> cases = new TreeMap<>();
        for (int i = 0; i < lookup.keys.size(); i++) {
            cases.put(Objects.requireNonNull(names.get(lookup.keys.get(i))), lookup.labels.get(i));
            lookup.keys.set(i, i);
        }
        lookup.labels = new ArrayList<>(cases.values());
        // Pushed and popped, so that the stack still adds up.
        method.instructions.insertBefore(lookup, new LdcInsnNode(String.join(",", cases.keySet())));
        method.instructions.insertBefore(lookup, new InsnNode(POP));
        return true;
    }

    private Map<Integer, String> ordinals(String name) {
        Map<Integer, String> names = new HashMap<>();
        ClassNode type = classes.find(name);
        if (type != null) {
            for (FieldNode field : type.fields) {
                if ((field.access & ACC_ENUM) != 0) {
                    names.put(names.size(), field.name);
                }
            }
        }
        return names;
    }

    private Map<Integer, String> switchMap(FieldInsnNode map) {
        return switchMaps.computeIfAbsent(String.join(".", map.owner, map.name), key -> {
            Map<Integer, String> names = new HashMap<>();
            ClassNode holder = classes.find(map.owner);
            for (MethodNode method : holder == null ? List.<MethodNode>of() : holder.methods) {
                for (AbstractInsnNode insn : method.instructions) {
                    if (insn instanceof FieldInsnNode array
                            && array.name.equals(map.name)
                            && array.getNext() instanceof FieldInsnNode constant
                            && constant.getNext() instanceof MethodInsnNode call
                            && isOrdinal(call)) {
                        Integer number = Insns.intConstant(call.getNext());
                        if (number != null) {
                            names.put(number, constant.name);
                        }
                    }
                }
            }
            return names;
        });
    }

    private static boolean isOrdinal(MethodInsnNode call) {
        return call.name.equals("ordinal") && call.desc.equals("()I");
    }
}
