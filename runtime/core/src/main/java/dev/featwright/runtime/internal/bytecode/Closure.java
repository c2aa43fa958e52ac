package dev.featwright.runtime.internal.bytecode;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Completes a feature's hash with the overriding methods and the static initialisers that bear on it. */
final class Closure {

    private final Graph graph;
    private final Overrides overrides;
    private final Initialisers initialisers;
    private final BitSet row = new BitSet();

    // Most features of a record reach the same things.
    private final Map<List<BitSet>, String> known = new HashMap<>();

    Closure(Graph graph) {
        this.graph = graph;
        this.overrides = new Overrides(graph);
        this.initialisers = new Initialisers(graph, overrides);
        row.set(graph.typeNumbers.number(graph.record));
    }

    String digest(Node feature) {
        Reach reach = graph.hasher.complete(feature).reach;
        return graph.hasher.hash(feature.hash.concat(known.computeIfAbsent(reach.key(), key -> close(reach.copy()))));
    }

    private String close(Reach reach) {
        Set<Node> methods = new HashSet<>();
        Set<Node> statements = new HashSet<>();
        do {
            overrides.extend(reach, row, methods);
        } while (addStatements(reach, statements));

        SortedSet<String> parts = new TreeSet<>();
        for (Node method : methods) {
            if (!method.links.isEmpty()) {
                parts.add(method.hash);
            }
        }
        BitSet classes = reach.initialised;
        for (int type = classes.nextSetBit(0); type >= 0; type = classes.nextSetBit(type + 1)) {
            // Within a class their order matters.
            StringBuilder inOrder = new StringBuilder("static");
            for (Initialisers.Statement statement : initialisers.of(type)) {
                if (statements.contains(statement.node())) {
                    inOrder.append(statement.node().hash);
                }
            }
            parts.add(inOrder.toString());
        }
        return graph.hasher.hash(String.join("|", parts));
    }

    private boolean addStatements(Reach reach, Set<Node> statements) {
        int before = statements.size();
        BitSet classes = initialisers.withTriggered(reach.initialised);
        for (int type = classes.nextSetBit(0); type >= 0; type = classes.nextSetBit(type + 1)) {
            for (Initialisers.Statement statement : initialisers.of(type)) {
                BitSet altered = statement.effects().alteredFields;
                // One that alters no field is there for its effect on the JDK, as with Locale.setDefault.
                boolean matters =
                        altered.isEmpty() ? reach.initialised.get(type) : altered.intersects(reach.usedFields);
                if (matters && statements.add(statement.node())) {
                    reach.add(statement.node().reach);
                }
            }
        }
        return statements.size() > before;
    }
}
