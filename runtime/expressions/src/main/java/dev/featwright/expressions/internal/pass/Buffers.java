package dev.featwright.expressions.internal.pass;

import java.util.Arrays;

/** Grows arrays by doubling, and keeps what they hold. */
final class Buffers {

    private Buffers() {}

    static double[] atLeast(double[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(array.length, length));
    }

    static long[] atLeast(long[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(array.length, length));
    }

    static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(array.length, length));
    }

    private static int grown(int capacity, int needed) {
        return Math.max(needed, capacity * 2);
    }
}
