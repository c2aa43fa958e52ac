package dev.featwright.runtime.internal.bytecode;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the methods that run because of an object's class: those of virtual calls, and those that the JDK calls. */
final class Overrides {

    private final Graph graph;
    private final Map<Integer, Node> callbacks = new HashMap<>();
    private final Map<Integer, Map<Integer, Node>> targets = new HashMap<>();

    Overrides(Graph graph) {
        this.graph = graph;
    }

    /**
     * Adds these methods to {@code found}, and what they reach to {@code reach}, until there are no more.
     *
     * @param receivers further types that calls may land in, but that are not handed to the JDK
     */
    void extend(Reach reach, BitSet receivers, Set<Node> found) {
        int before = -1;
        while (found.size() > before) {
            before = found.size();
            BitSet types = (BitSet) reach.types.clone();
            types.or(receivers);
            for (int type = types.nextSetBit(0); type >= 0; type = types.nextSetBit(type + 1)) {
                if (reach.types.get(type)) {
                    include(callbacks(type), reach, found);
                }
                BitSet calls = callsOn(type);
                calls.and(reach.virtualCalls);
                for (int call = calls.nextSetBit(0); call >= 0; call = calls.nextSetBit(call + 1)) {
                    include(target(type, call), reach, found);
                }
            }
        }
    }

    private void include(Node node, Reach reach, Set<Node> found) {
        if (found.add(node)) {
            reach.add(graph.hasher.complete(node).reach);
        }
    }

    private BitSet callsOn(int type) {
        BitSet calls = new BitSet();
        for (String supertype : graph.hierarchy.supertypes(graph.typeNumbers.name(type))) {
            BitSet declared = graph.virtualCallsOn(supertype);
            if (declared != null) {
                calls.or(declared);
            }
        }
        return calls;
    }

    private Node callbacks(int type) {
        return callbacks.computeIfAbsent(type, key -> {
            String name = graph.typeNumbers.name(type);
            return methods(name, graph.hierarchy.callbacks(name));
        });
    }

    private Node target(int type, int call) {
        return targets.computeIfAbsent(type, key -> new HashMap<>())
                .computeIfAbsent(call, key -> methods(graph.typeNumbers.name(type), Set.of(graph.signatureOf(call))));
    }

    private Node methods(String type, Set<String> signatures) {
        SortedMap<String, String> sorted = new TreeMap<>();
        for (String signature : signatures) {
            // The record's name must not decide the order. It only settles ties between numbered classes.
            sorted.put(graph.stable(signature).concat(signature), signature);
        }
        return new Node(node -> {
            for (String signature : sorted.values()) {
                for (Member target : graph.hierarchy.resolve(type, signature)) {
                    node.write(graph.names.type(type), graph.stable(signature));
                    node.link(graph.method(target));
                }
            }
        });
    }
}
