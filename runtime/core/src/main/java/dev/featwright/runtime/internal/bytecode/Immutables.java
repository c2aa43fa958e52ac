package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Knows the static fields that no reader can alter. Whatever reads any other one may be filling a table. */
final class Immutables {

    private static final Set<String> VALUES = Set.of(
            "java/lang/String",
            "java/lang/Boolean",
            "java/lang/Character",
            "java/lang/Byte",
            "java/lang/Short",
            "java/lang/Integer",
            "java/lang/Long",
            "java/lang/Float",
            "java/lang/Double",
            "java/lang/System$Logger",
            "java/math/BigDecimal",
            "java/math/BigInteger",
            "java/math/MathContext",
            "java/math/RoundingMode",
            "java/util/UUID",
            "java/util/Locale",
            "java/util/Currency",
            "java/util/regex/Pattern",
            "java/nio/charset/Charset",
            "java/time/format/DateTimeFormatter",
            "java/time/Instant",
            "java/time/Duration",
            "java/time/Period",
            "java/time/LocalDate",
            "java/time/LocalTime",
            "java/time/LocalDateTime",
            "java/time/OffsetDateTime",
            "java/time/ZonedDateTime",
            "java/time/ZoneId",
            "java/time/ZoneOffset",
            "java/time/DayOfWeek",
            "java/time/Month",
            "java/time/MonthDay",
            "java/time/YearMonth");
    private static final Set<String> COLLECTIONS = Set.of("java/util/List", "java/util/Set", "java/util/Map");
    private static final Set<String> FACTORIES = Set.of("of", "ofEntries", "copyOf");

    private final ClassFiles classes;
    private final Map<FieldNode, Boolean> known = new HashMap<>();

    Immutables(ClassFiles classes) {
        this.classes = classes;
    }

    boolean holdsImmutable(Field field) {
        return known.computeIfAbsent(field.node(), key -> decide(field));
    }

    private boolean decide(Field field) {
        FieldNode node = field.node();
        if (node.name.endsWith("$VALUES")) {
            // The array itself is only ever cloned.
            return isImmutable(field.owner().name);
        }
        Type type = Type.getType(node.desc);
        if (type.getSort() != Type.OBJECT) {
            return type.getSort() != Type.ARRAY;
        }
        return isImmutable(type.getInternalName()) || isFixedCollection(field);
    }

    boolean isImmutable(String name) {
        ClassNode type = classes.find(name);
        if (type == null) {
            return VALUES.contains(name) || ClassFiles.isLogging(name);
        }
        if (!"java/lang/Enum".equals(type.superName) && !"java/lang/Record".equals(type.superName)) {
            return false;
        }
        if (type.permittedSubclasses == null) {
            return (type.access & ACC_FINAL) != 0 && hasOnlyValues(type);
        }
        for (String body : type.permittedSubclasses) {
            ClassNode subclass = classes.find(body);
            if (subclass == null || !hasOnlyValues(subclass)) {
                return false;
            }
        }
        return hasOnlyValues(type);
    }

    private static boolean hasOnlyValues(ClassNode type) {
        for (FieldNode field : type.fields) {
            boolean value = field.desc.length() == 1
                    || VALUES.contains(Type.getType(field.desc).getInternalName());
            if ((field.access & ACC_STATIC) == 0 && ((field.access & ACC_FINAL) == 0 || !value)) {
                return false;
            }
        }
        return true;
    }

    /** As in {@code static final Map<String, Double> RATES = Map.of(...)}. */
    private boolean isFixedCollection(Field field) {
        FieldNode node = field.node();
        List<String> mentioned = field.classes();
        if ((node.access & ACC_FINAL) == 0
                || node.signature == null
                || node.signature.contains("[")
                || node.signature.contains("*")
                || !COLLECTIONS.contains(mentioned.get(0))
                || !mentioned.stream().skip(1).allMatch(this::isImmutable)) {
            return false;
        }
        for (MethodNode method : field.owner().methods) {
            if (method.name.equals("<clinit>")) {
                Probes.strip(method);
                for (AbstractInsnNode insn : method.instructions) {
                    if (insn instanceof FieldInsnNode put
                            && put.getOpcode() == PUTSTATIC
                            && put.name.equals(node.name)
                            && !isFactory(put.getPrevious())) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static boolean isFactory(AbstractInsnNode insn) {
        return insn instanceof MethodInsnNode call && COLLECTIONS.contains(call.owner) && FACTORIES.contains(call.name);
    }
}
