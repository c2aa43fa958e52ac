package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.formula.Reducer;

/** A {@link Reducer} over the members of each group. */
final class FoldNode extends Node {

    private final Reducer reducer;
    private final Bounds bounds;
    private final Node members;
    private final Node counts;

    /**
     * @param members with the reducer's neutral value for NULL
     * @param counts the running count of those that are not NULL
     */
    FoldNode(Reducer reducer, Bounds bounds, Node members, Node counts) {
        this.reducer = reducer;
        this.bounds = bounds;
        this.members = members;
        this.counts = counts;
    }

    /** What a NULL member is replaced with, or NaN where it stays. */
    static double neutral(Reducer reducer) {
        return switch (reducer) {
            case SUM -> 0;
            case MIN -> Double.POSITIVE_INFINITY;
            case MAX -> Double.NEGATIVE_INFINITY;
            case COUNT, COUNT_DISTINCT -> Double.NaN;
        };
    }

    @Override
    void fill(int firstGroup, int endGroup) {
        double[] in = members.values;
        double[] before = counts.values;
        double[] out = values;
        for (int group = firstGroup; group < endGroup; group++) {
            int from = bounds.from[group];
            int to = bounds.to[group];
            double count = before[to] - before[from];
            out[group] = switch (reducer) {
                case SUM -> count == 0 ? Double.NaN : sum(in, from, to);
                case MIN -> count == 0 ? Double.NaN : min(in, from, to);
                case MAX -> count == 0 ? Double.NaN : max(in, from, to);
                case COUNT -> count;
                case COUNT_DISTINCT -> distinct(in, from, to);
            };
        }
    }

    /** Carries what each addition rounds off, so that a small value survives between large ones. */
    private static double sum(double[] in, int from, int to) {
        double sum = in[from];
        double lost = 0;
        for (int at = from + 1; at < to; at++) {
            double next = sum + in[at];
            double taken = next - sum;
            lost += (sum - (next - taken)) + (in[at] - taken);
            sum = next;
        }
        return sum + lost;
    }

    private static double min(double[] in, int from, int to) {
        double least = in[from];
        for (int at = from + 1; at < to; at++) {
            least = Math.min(least, in[at]);
        }
        return least;
    }

    private static double max(double[] in, int from, int to) {
        double greatest = in[from];
        for (int at = from + 1; at < to; at++) {
            greatest = Math.max(greatest, in[at]);
        }
        return greatest;
    }

    /** Facts come sorted by value, so equal ones are neighbours. */
    private static int distinct(double[] in, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += !Double.isNaN(in[at]) && (at == from || in[at] != in[at - 1]) ? 1 : 0;
        }
        return count;
    }
}
