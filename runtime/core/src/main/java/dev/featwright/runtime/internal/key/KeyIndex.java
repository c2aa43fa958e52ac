package dev.featwright.runtime.internal.key;

/** A hash table from key to row, over one batch. */
public final class KeyIndex {

    public static final int ABSENT = -1;

    private final Keys keys;
    /** A row's index plus one, so that zero is a free slot. */
    private final int[] slots;

    private KeyIndex(Keys keys) {
        this.keys = keys;
        this.slots = new int[Integer.highestOneBit(Math.max(keys.size(), 1)) * 4];
    }

    /** Of several rows with one key, the first is found. */
    public static KeyIndex of(Keys keys) {
        KeyIndex index = new KeyIndex(keys);
        for (int row = 0; row < keys.size(); row++) {
            int slot = index.slotOf(keys, row);
            if (index.slots[slot] == 0) {
                index.slots[slot] = row + 1;
            }
        }
        return index;
    }

    /** Of several rows with one key, the last is found. */
    public static KeyIndex ofLast(Keys keys) {
        KeyIndex index = new KeyIndex(keys);
        for (int row = 0; row < keys.size(); row++) {
            index.slots[index.slotOf(keys, row)] = row + 1;
        }
        return index;
    }

    /** The row that has the same key as a row of another batch, or {@link #ABSENT}. */
    public int find(Keys wanted, int row) {
        return wanted.isComplete(row) ? slots[slotOf(wanted, row)] - 1 : ABSENT;
    }

    private int slotOf(Keys wanted, int row) {
        int mask = slots.length - 1;
        int slot = (int) wanted.hash(row) & mask;
        while (slots[slot] != 0 && !keys.same(slots[slot] - 1, wanted, row)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
