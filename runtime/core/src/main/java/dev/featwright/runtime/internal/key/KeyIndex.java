package dev.featwright.runtime.internal.key;

/** A hash table from key to row, over one batch. */
public final class KeyIndex {

    public static final int ABSENT = -1;

    private final Keys keys;
    /** A row's index plus one, so that zero is a free slot. */
    private final int[] slots;

    /** An empty index with room for {@code capacity} rows. */
    public KeyIndex(Keys keys, int capacity) {
        this.keys = keys;
        this.slots = new int[Integer.highestOneBit(Math.max(capacity, 1)) * 4];
    }

    public static KeyIndex of(Keys keys) {
        KeyIndex index = new KeyIndex(keys, keys.size());
        for (int row = 0; row < keys.size(); row++) {
            index.add(row);
        }
        return index;
    }

    /** Adds a row unless an earlier one has its key, and says whether it did. */
    public boolean add(int row) {
        int slot = slotOf(keys, row);
        if (slots[slot] != 0) {
            return false;
        }
        slots[slot] = row + 1;
        return true;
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
