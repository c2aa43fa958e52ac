package dev.featwright.runtime.internal.bytecode;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The statements of static initialisers, and what running each one can affect. */
final class Initialisers {

    /** {@code effects} also covers the overriding methods that the statement can run. */
    record Statement(Node node, Reach effects) {}

    private final Graph graph;
    private final Overrides overrides;
    private final Map<Integer, List<Node>> nodes = new HashMap<>();
    private final Map<Integer, BitSet> created = new HashMap<>();
    private final Map<Integer, List<Statement>> statements = new HashMap<>();
    private final Map<Integer, BitSet> triggered = new HashMap<>();

    Initialisers(Graph graph, Overrides overrides) {
        this.graph = graph;
        this.overrides = overrides;
    }

    /** These classes and all that their initialisers wake in turn. Any of them may fill another's table. */
    BitSet withTriggered(BitSet classes) {
        BitSet found = new BitSet();
        BitSet pending = (BitSet) classes.clone();
        while (!pending.isEmpty()) {
            int type = pending.nextSetBit(0);
            found.set(type);
            pending.or(triggered.computeIfAbsent(type, this::triggeredBy));
            pending.andNot(found);
        }
        return found;
    }

    List<Statement> of(int type) {
        return statements.computeIfAbsent(type, key -> {
            List<Statement> found = new ArrayList<>();
            for (Node node : nodes(type)) {
                found.add(new Statement(node, effects(node)));
            }
            return found;
        });
    }

    private BitSet triggeredBy(int type) {
        BitSet classes = new BitSet();
        for (Statement statement : of(type)) {
            classes.or(statement.effects().initialised);
        }
        return classes;
    }

    private Reach effects(Node statement) {
        // It may call an object that another statement made and left in a static field.
        BitSet receivers = new BitSet();
        if (!statement.reach.virtualCalls.isEmpty()) {
            BitSet classes = statement.reach.initialised;
            for (int type = classes.nextSetBit(0); type >= 0; type = classes.nextSetBit(type + 1)) {
                receivers.or(created.computeIfAbsent(type, this::createdBy));
            }
        }
        Reach effects = statement.reach.copy();
        overrides.extend(effects, receivers, new HashSet<>());
        return effects;
    }

    private BitSet createdBy(int type) {
        BitSet types = new BitSet();
        for (Node node : nodes(type)) {
            types.or(node.reach.types);
        }
        return types;
    }

    private List<Node> nodes(int type) {
        return nodes.computeIfAbsent(type, key -> {
            ClassNode owner = Objects.requireNonNull(graph.classes.find(graph.typeNumbers.name(type)));
            MethodNode method = graph.hierarchy.declared(owner).get("<clinit>()V");
            if (method == null) {
                return List.of();
            }
            Member initialiser = new Member(owner, method);
            graph.normaliser.normalise(initialiser);
            List<Node> found = new ArrayList<>();
            for (List<AbstractInsnNode> code : Statements.of(method)) {
                found.add(
                        graph.hasher.complete(new Node(node -> new CodeWriter(graph, node, initialiser).write(code))));
            }
            return found;
        });
    }
}
