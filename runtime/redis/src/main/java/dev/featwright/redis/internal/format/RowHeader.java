package dev.featwright.redis.internal.format;

import java.nio.ByteBuffer;

/**
 * What precedes a row's cells in its array. Each item has a fixed place, where {@link Scripts} look for it.
 *
 * @param columns the id of its {@link Columns}
 * @param turn that of the delivery which wrote it
 * @param expiry in milliseconds since 1970
 */
public record RowHeader(int cells, long columns, long turn, long expiry) {

    public static final long NEVER = Long.MAX_VALUE;

    static final int MOST_BYTES = 31;

    private static final int ITEMS = 4;
    private static final byte FULL_NUMBER = Cbor.POSITIVE | Cbor.EIGHT_BYTES;

    void write(ByteBuffer out) {
        out.put((byte) (Cbor.ARRAY | Cbor.TWO_BYTES)).putShort((short) (ITEMS + cells));
        Cbor.putLong(out, Keyspace.FORMAT);
        out.put(FULL_NUMBER).putLong(columns).put(FULL_NUMBER).putLong(turn);
        if (expiry == NEVER) {
            out.put(Cbor.NULL);
        } else {
            out.put(FULL_NUMBER).putLong(expiry);
        }
    }

    public static RowHeader read(ByteBuffer in) {
        int cells = (int) Cbor.getHead(in, Cbor.ARRAY) - ITEMS;
        requireKnownFormat(Long.toString(Cbor.getLong(in)));
        return new RowHeader(
                cells, Cbor.getLong(in), Cbor.getLong(in), Cbor.skip(in, Cbor.NULL) ? NEVER : Cbor.getLong(in));
    }

    public static void requireKnownFormat(String format) {
        if (!format.equals(Integer.toString(Keyspace.FORMAT))) {
            throw new IllegalArgumentException(
                    "it has format " + format + ", and this version of Featwright knows only " + Keyspace.FORMAT);
        }
    }
}
