package dev.featwright.runtime.internal.bytecode;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The nodes of the methods and types that one record's features reach, each made once. */
public final class Graph {

    public final String record;
    final ClassFiles classes;
    public final Hierarchy hierarchy;
    final Names names;
    public final Normaliser normaliser;
    public final Escapes escapes;
    final Immutables immutables;
    final Hasher hasher = new Hasher();
    final Numbering typeNumbers = new Numbering();
    final Numbering fieldNumbers = new Numbering();

    private final Numbering callNumbers = new Numbering();
    private final Map<String, BitSet> callsByOwner = new HashMap<>();
    private final Map<MethodNode, Node> methods = new HashMap<>();
    private final Map<String, Node> types = new HashMap<>();

    public Graph(Class<?> row) {
        this.record = Type.getInternalName(row);
        this.classes = new ClassFiles(row);
        this.hierarchy = new Hierarchy(classes);
        this.names = new Names(record);
        this.normaliser = new Normaliser(classes);
        this.escapes = new Escapes(hierarchy, record);
        this.immutables = new Immutables(classes);
    }

    public ClassNode recordClass() {
        return Objects.requireNonNull(classes.find(record));
    }

    Node method(Member member) {
        return methods.computeIfAbsent(member.method(), method -> new Node(node -> describe(member, node)));
    }

    Node type(String name) {
        return types.computeIfAbsent(name, key -> new Node(node -> describe(name, node)));
    }

    int virtualCall(String owner, String signature) {
        int number = callNumbers.number(String.join(".", owner, signature));
        callsByOwner.computeIfAbsent(owner, key -> new BitSet()).set(number);
        return number;
    }

    /** The virtual calls seen so far that name this type. */
    @Nullable
    BitSet virtualCallsOn(String owner) {
        return callsByOwner.get(owner);
    }

    String signatureOf(int virtualCall) {
        String call = callNumbers.name(virtualCall);
        return call.substring(call.indexOf('.') + 1);
    }

    /** A signature as it is hashed. */
    String stable(String signature) {
        int split = signature.indexOf('(');
        return signature.substring(0, split).concat(names.descriptor(signature.substring(split)));
    }

    private void describe(Member member, Node node) {
        MethodNode method = member.method();
        normaliser.normalise(member);
        node.write("method", names.descriptor(method.desc));
        node.write(method.access & (ACC_STATIC | ACC_SYNCHRONIZED | ACC_NATIVE | ACC_ABSTRACT));
        if (member.isAny(ACC_NATIVE)) {
            node.write(names.type(member.owner().name), method.name);
        }
        new CodeWriter(this, node, member).write(List.of(method.instructions.toArray()));
    }

    private void describe(String name, Node node) {
        node.write("type", names.type(name));
        ClassNode type = classes.find(name);
        if (type == null || type.superName == null) {
            return;
        }
        References references = new References(this, node);
        references.type(type.superName);
        for (String implemented : type.interfaces) {
            references.type(implemented);
        }
        if ((type.access & ACC_ENUM) != 0) {
            // The JDK hands out constants that no instruction names, as in valueOf and EnumSet.
            for (FieldNode field : type.fields) {
                if ((field.access & ACC_ENUM) != 0 || field.name.endsWith("$VALUES")) {
                    references.useStatic(new Field(type, field), false);
                }
            }
        }
        if (names.isNumbered(name)) {
            // Only its content tells such a class from its siblings.
            for (Map.Entry<String, MethodNode> method : hierarchy.declared(type).entrySet()) {
                Member member = new Member(type, method.getValue());
                if (member.isOverridable()) {
                    node.write(stable(method.getKey()));
                    node.link(method(member));
                }
            }
        }
    }
}
