package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.formula.Expr;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns one formula into the nodes of a machine, each after those that it reads. */
final class Compiler {

    private record Computed(Expr formula, boolean overMembers) {}

    private record Filled(Expr body, double neutral) {}

    private record Counted(Expr body) {}

    private final Machine machine;
    private final Level groups = new Level(false);
    private final Level members = new Level(true);

    Compiler(Machine machine) {
        this.machine = machine;
    }

    Program compile(Expr formula) {
        Node result = groups.node(formula);
        return new Program(members.order, groups.order, result);
    }

    /** Nodes with a value for each group, or for each member. */
    private class Level implements Expr.Visitor<Node> {

        final Set<Node> order = new LinkedHashSet<>();
        private final boolean overMembers;

        Level(boolean overMembers) {
            this.overMembers = overMembers;
        }

        Node node(Expr formula) {
            return add(new Computed(formula, overMembers), formula.accept(this));
        }

        Node add(Object key, Node node) {
            Node shared = machine.share(key, node);
            order.add(shared);
            return shared;
        }

        @Override
        public Node input(Expr.Input input) {
            return machine.input(input);
        }

        @Override
        public Node constant(double value) {
            return new Nodes.Constant(value);
        }

        @Override
        public Node call(Expr.Call call) {
            return new CallNode(
                    call.operation(), call.arguments().stream().map(this::node).toList());
        }

        @Override
        public Node reduce(Expr.Reduce reduce) {
            Bounds bounds = machine.bounds(reduce.span());
            if (reduce.body().reductions().findAny().isEmpty()) {
                return members.fold(reduce, bounds);
            }
            WithinGroup within = new WithinGroup();
            FoldNode fold = within.fold(reduce, bounds);
            return new NestedFoldNode(fold, bounds, List.copyOf(within.order), within.cursor);
        }

        @Override
        public Node nearest(Expr.Nearest nearest) {
            return new Nodes.Nearest(nearest.direction(), members.node(nearest.body()), machine.input(Expr.Input.NOW));
        }

        FoldNode fold(Expr.Reduce reduce, Bounds bounds) {
            Node body = node(reduce.body());
            double neutral = FoldNode.neutral(reduce.reducer());
            Node filled = Double.isNaN(neutral)
                    ? body
                    : add(new Filled(reduce.body(), neutral), new Nodes.Filled(body, neutral));
            return new FoldNode(
                    reduce.reducer(), bounds, filled, add(new Counted(reduce.body()), new Nodes.RunningCount(body)));
        }
    }

    /** Nodes with a value for each member that hold for one group only, and so are shared with no other formula. */
    private final class WithinGroup extends Level {

        final NestedFoldNode.Cursor cursor = new NestedFoldNode.Cursor();
        private final Map<Object, Node> own = new HashMap<>();

        WithinGroup() {
            super(true);
        }

        @Override
        Node node(Expr formula) {
            if (formula.summarisesGroup()) {
                return add(formula, new NestedFoldNode.Spread(groups.node(formula), cursor));
            }
            return formula.reductions().findAny().isEmpty() ? members.node(formula) : super.node(formula);
        }

        @Override
        Node add(Object key, Node node) {
            Node known = own.computeIfAbsent(key, unused -> node);
            order.add(known);
            return known;
        }
    }
}
