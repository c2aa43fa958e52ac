package dev.featwright.expressions.internal.pass;

import java.util.function.IntBinaryOperator;

/** A stable merge sort of indexes, which the JDK offers only for boxed ones. */
final class IndexSort {

    private static final int LONGEST_INSERTION = 12;

    private int[] spare = new int[0];

    /** 0 to {@code size - 1}, in the given array if it has room. */
    static int[] identity(int[] array, int size) {
        int[] indexes = Buffers.atLeast(array, size);
        for (int at = 0; at < size; at++) {
            indexes[at] = at;
        }
        return indexes;
    }

    void sort(int[] indexes, int from, int to, IntBinaryOperator order) {
        if (to - from <= LONGEST_INSERTION) {
            insert(indexes, from, to, order);
            return;
        }
        int middle = (from + to) >>> 1;
        sort(indexes, from, middle, order);
        sort(indexes, middle, to, order);
        if (order.applyAsInt(indexes[middle - 1], indexes[middle]) > 0) {
            merge(indexes, from, middle, to, order);
        }
    }

    private static void insert(int[] indexes, int from, int to, IntBinaryOperator order) {
        for (int next = from + 1; next < to; next++) {
            int moving = indexes[next];
            int at = next;
            for (; at > from && order.applyAsInt(indexes[at - 1], moving) > 0; at--) {
                indexes[at] = indexes[at - 1];
            }
            indexes[at] = moving;
        }
    }

    private void merge(int[] indexes, int from, int middle, int to, IntBinaryOperator order) {
        int length = middle - from;
        spare = Buffers.atLeast(spare, length);
        System.arraycopy(indexes, from, spare, 0, length);
        int right = middle;
        for (int left = 0, at = from; left < length; at++) {
            indexes[at] =
                    right < to && order.applyAsInt(spare[left], indexes[right]) > 0 ? indexes[right++] : spare[left++];
        }
    }
}
