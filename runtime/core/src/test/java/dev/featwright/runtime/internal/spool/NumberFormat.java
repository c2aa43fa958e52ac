package dev.featwright.runtime.internal.spool;

import java.nio.ByteBuffer;

/** Items that each weigh the same, and need only part of that. */
record NumberFormat(long itemWeight) implements Format<Integer> {
    @Override
    public long weight(Integer item) {
        return itemWeight;
    }

    @Override
    public void write(Integer item, ByteBuffer out) {
        out.putInt(item);
    }

    @Override
    public Integer read(ByteBuffer in) {
        return in.getInt();
    }
}
