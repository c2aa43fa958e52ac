package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.formula.Span;

/** For each group, the run of members that a span takes in. */
final class Bounds {

    int[] from = new int[0];
    int[] to = new int[0];

    /** Groups that follow one another, as the facts of periods do. */
    void setRuns(int[] starts, int groups) {
        reserve(groups);
        System.arraycopy(starts, 0, from, 0, groups);
        System.arraycopy(starts, 1, to, 0, groups);
    }

    /** Each period is both a group and a member. */
    void setWindows(long[] periods, int rows, Span span) {
        reserve(rows);
        int start = 0;
        int end = 0;
        for (int row = 0; row < rows; row++) {
            while (start < rows && periods[start] < periods[row] + span.first()) {
                start++;
            }
            while (end < rows && periods[end] <= periods[row] + span.last()) {
                end++;
            }
            from[row] = start;
            to[row] = Math.max(start, end);
        }
    }

    private void reserve(int groups) {
        from = Buffers.atLeast(from, groups);
        to = Buffers.atLeast(to, groups);
    }
}
