package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.formula.Expr;
import dev.featwright.expressions.formula.Span;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Runs formulas on one set of members at a time. Between two loads, what formulas have in common is computed once. */
final class Machine {

    private final Map<Expr.Input, Node> inputs = new EnumMap<>(Expr.Input.class);
    private final Map<Span, Bounds> spans = new LinkedHashMap<>();
    private final Map<Object, Node> shared = new HashMap<>();
    private final Map<Expr, Program> programs = new HashMap<>();
    private final Node value = input(Expr.Input.VALUE);
    private long load;
    private int members;
    private int groups;

    Program compile(Expr formula) {
        return programs.computeIfAbsent(formula, unused -> new Compiler(this).compile(formula));
    }

    /** The bounds and the other inputs must have been set. */
    void load(double[] values, int memberCount, int groupCount) {
        value.values = values;
        members = memberCount;
        groups = groupCount;
        load++;
    }

    /** A value for each group, which holds until the next load. */
    double[] run(Program program) {
        if (program.result.load != load) {
            fill(program.overMembers, members);
            fill(program.overGroups, groups);
        }
        return program.result.values;
    }

    Node input(Expr.Input input) {
        return inputs.computeIfAbsent(input, unused -> new Nodes.Given());
    }

    Bounds bounds(Span span) {
        return spans.computeIfAbsent(span, unused -> new Bounds());
    }

    /** Those that the formulas so far need. */
    Map<Span, Bounds> spans() {
        return spans;
    }

    /** The node that was first offered under a key. */
    Node share(Object key, Node node) {
        return shared.computeIfAbsent(key, unused -> node);
    }

    private void fill(Node[] nodes, int size) {
        for (Node node : nodes) {
            if (node.load != load) {
                node.reserve(size);
                node.fill(0, size);
                node.load = load;
            }
        }
    }
}
