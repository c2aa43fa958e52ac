package dev.featwright.expressions.internal.pass;

import java.util.Arrays;
import java.util.List;

/** A fold whose members depend on their group, as distances from its mean do. It computes them anew for each group. */
final class NestedFoldNode extends Node {

    /** Gives every member of the current group one value of that group. */
    static final class Spread extends Node {

        private final Node summary;
        private final Cursor cursor;

        Spread(Node summary, Cursor cursor) {
            this.summary = summary;
            this.cursor = cursor;
        }

        @Override
        void fill(int from, int to) {
            Arrays.fill(values, from, to, summary.values[cursor.group]);
        }
    }

    /** The group that is being folded. */
    static final class Cursor {
        private int group;
    }

    private final FoldNode fold;
    private final Bounds bounds;
    private final Node[] perGroup;
    private final Cursor cursor;

    NestedFoldNode(FoldNode fold, Bounds bounds, List<Node> perGroup, Cursor cursor) {
        this.fold = fold;
        this.bounds = bounds;
        this.perGroup = perGroup.toArray(Node[]::new);
        this.cursor = cursor;
    }

    @Override
    void fill(int firstGroup, int endGroup) {
        fold.values = values;
        int members = endGroup > firstGroup ? bounds.to[endGroup - 1] : 0;
        for (Node node : perGroup) {
            node.reserve(members);
        }
        for (int group = firstGroup; group < endGroup; group++) {
            cursor.group = group;
            for (Node node : perGroup) {
                node.fill(bounds.from[group], bounds.to[group]);
            }
            fold.fill(group, group + 1);
        }
    }
}
