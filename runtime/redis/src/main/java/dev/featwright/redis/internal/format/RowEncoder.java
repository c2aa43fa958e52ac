package dev.featwright.redis.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Embeddings;
import dev.featwright.runtime.spi.RowReader;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Makes the stored value of a row, from the columns that follow its key. Not thread-safe. */
public final class RowEncoder {

    private static final int LONGEST_HEAD = 9;

    private final int keyColumns;
    private ByteBuffer out = ByteBuffer.allocate(256);

    public RowEncoder(int keyColumns) {
        this.keyColumns = keyColumns;
    }

    public byte[] encode(RowHeader header, Batch rows, int row, RowReader.Gaps gaps) {
        out.clear();
        reserve(RowHeader.MOST_BYTES);
        header.write(out);
        for (int column = keyColumns; column < rows.width(); column++) {
            reserve(LONGEST_HEAD);
            if (rows.vector(column).isNull(row)) {
                out.put(gaps.isUnfilled(rows, row, column) ? Cbor.UNDEFINED : Cbor.NULL);
            } else {
                put(rows.vector(column), row);
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private void put(Vector values, int row) {
        switch (values.type()) {
            case BOOLEAN -> out.put(values.getLong(row) == 0 ? Cbor.FALSE : Cbor.TRUE);
            case BYTE, SHORT, INT, LONG, DATE, TIME, DATE_TIME, INSTANT, DURATION ->
                Cbor.putLong(out, values.getLong(row));
            case FLOAT, DOUBLE -> out.put(Cbor.DOUBLE).putDouble(values.getDouble(row));
            case TEXT, UUID -> putText(values.getObject(row).toString());
            case DECIMAL -> putText(((BigDecimal) values.getObject(row)).toPlainString());
            case BYTES -> putString(Cbor.BYTES, (byte[]) values.getObject(row));
            case FLOAT_ARRAY, DOUBLE_ARRAY -> putString(Cbor.BYTES, Embeddings.toBytes(values.getObject(row)));
        }
    }

    private void putText(String text) {
        putString(Cbor.TEXT, text.getBytes(UTF_8));
    }

    private void putString(int kind, byte[] bytes) {
        reserve(LONGEST_HEAD + bytes.length);
        Cbor.putString(out, kind, bytes);
    }

    private void reserve(int bytes) {
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(Math.max(2 * out.capacity(), out.position() + bytes))
                    .put(out.flip());
        }
    }
}
