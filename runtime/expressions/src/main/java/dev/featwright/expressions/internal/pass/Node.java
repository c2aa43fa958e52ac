package dev.featwright.expressions.internal.pass;

/** One step of a compiled formula. It holds a value for each member, or for each group. */
abstract class Node {

    double[] values = new double[0];

    /** The load of its machine that {@link #values} belong to. */
    long load = -1;

    /** Computes the values in a range, from those of the nodes before it. */
    abstract void fill(int from, int to);

    /** One more than needed, for running counts. */
    void reserve(int size) {
        if (values.length <= size) {
            values = Buffers.atLeast(values, size + 1);
        }
    }
}
