package dev.featwright.runtime.internal.spool;

import java.nio.ByteBuffer;

/** How a {@link Spool} writes its items to a file. The bytes never outlive the run. */
public interface Format<T> {

    /** No fewer bytes than {@link #write} needs. */
    long weight(T item);

    void write(T item, ByteBuffer out);

    T read(ByteBuffer in);

    default ByteBuffer toBytes(T item, long weight) {
        ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(weight));
        write(item, bytes);
        return bytes.flip();
    }
}
