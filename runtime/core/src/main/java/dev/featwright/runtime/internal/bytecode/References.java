package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.ClassNode;

/** Writes a node's references to methods, fields and types, and notes what they add to its {@link Reach}. */
final class References {

    private static final Set<String> OBJECT_METHODS = Set.of(
            "toString()Ljava/lang/String;",
            "hashCode()I",
            "equals(Ljava/lang/Object;)Z",
            "getClass()Ljava/lang/Class;",
            "notify()V",
            "notifyAll()V",
            "wait()V",
            "wait(J)V",
            "wait(JI)V");

    private final Graph graph;
    private final Node node;

    References(Graph graph, Node node) {
        this.graph = graph;
        this.node = node;
    }

    void call(int opcode, String owner, String name, String descriptor) {
        String signature = name.concat(descriptor);
        if (opcode == INVOKEINTERFACE && OBJECT_METHODS.contains(signature)) {
            // javac 17 names Object here, and later ones name the interface.
            call(INVOKEVIRTUAL, "java/lang/Object", name, descriptor);
            return;
        }
        List<Member> targets = graph.hierarchy.resolve(owner, signature);
        boolean virtual = opcode == INVOKEVIRTUAL || opcode == INVOKEINTERFACE;
        if (targets.isEmpty() || (virtual && !graph.hierarchy.isBound(owner, targets))) {
            node.write(virtual ? "virtual" : "foreign", graph.stable(signature));
            type(owner);
            if (virtual && graph.classes.find(owner) != null) {
                node.reach.virtualCalls.set(graph.virtualCall(owner, signature));
            }
        } else {
            node.write("call");
        }
        for (Member target : targets) {
            node.link(graph.method(target));
        }
        if (virtual) {
            hold(owner);
        }
        holdResult(descriptor);
    }

    void field(int opcode, String owner, String name, String descriptor) {
        if (name.equals(Statements.ASSERTIONS_FLAG)) {
            node.write(name);
            return;
        }
        Field field = graph.hierarchy.field(owner, name);
        node.write(graph.names.descriptor(descriptor));
        if (field == null) {
            node.write(name);
            type(owner);
            return;
        }
        node.write(graph.names.type(field.owner().name), field.stableName());
        if (opcode == GETSTATIC || opcode == PUTSTATIC) {
            useStatic(field, opcode == PUTSTATIC);
        }
        if (opcode == GETSTATIC || opcode == GETFIELD) {
            for (String held : field.classes()) {
                hold(held);
            }
        }
    }

    void useStatic(Field field, boolean writes) {
        initialise(field.owner().name);
        int number = graph.fieldNumbers.number(field.id());
        node.reach.usedFields.set(number);
        if (writes || !graph.immutables.holdsImmutable(field)) {
            node.reach.alteredFields.set(number);
        }
        if (field.node().value != null) {
            literal(field.node().value);
        }
    }

    /** Floating-point numbers go by their bits, since their text changed in Java 19. */
    void literal(Object value) {
        Object exact = value;
        if (value instanceof Double number) {
            exact = Double.doubleToRawLongBits(number);
        } else if (value instanceof Float number) {
            exact = Float.floatToRawIntBits(number);
        }
        node.write(value.getClass().getName(), exact.toString());
    }

    void type(String name) {
        node.write(graph.names.type(name));
        for (String element : name.startsWith("[") ? Names.classesIn(name) : List.of(name)) {
            if (graph.classes.find(element) != null) {
                node.link(graph.type(element));
            }
        }
    }

    /** Notes that objects of this type are about, wherever they were made. {@link Escapes} follows the row. */
    void hold(String name) {
        ClassNode type = graph.classes.find(name);
        if (type != null && !graph.escapes.isRowType(name)) {
            node.reach.types.set(graph.typeNumbers.number(name));
            if ((type.access & ACC_ENUM) != 0) {
                node.link(graph.type(name));
            }
        }
    }

    void holdResult(String descriptor) {
        for (String result : Names.classesIn(descriptor.substring(descriptor.indexOf(')') + 1))) {
            hold(result);
        }
    }

    void leakRow() {
        node.reach.types.set(graph.typeNumbers.number(graph.record));
        type(graph.record);
    }

    void initialise(String name) {
        for (ClassNode type : graph.hierarchy.applicationSupertypes(name)) {
            node.reach.initialised.set(graph.typeNumbers.number(type.name));
        }
    }
}
