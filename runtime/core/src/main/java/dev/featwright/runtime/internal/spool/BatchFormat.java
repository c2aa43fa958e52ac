package dev.featwright.runtime.internal.spool;

import dev.featwright.runtime.internal.value.Decimals;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Embeddings;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** Batches of one schema as bytes. */
public record BatchFormat(Schema schema) implements Format<Batch> {

    @Override
    public long weight(Batch batch) {
        // What the objects of a one-row batch take counts too, where the batch is held in memory.
        long weight = 64L * (batch.width() + 1) + batch.weight();
        for (Batch.Fault fault : batch.faults().values()) {
            weight += 12 + 3L * fault.reason().length();
        }
        return weight;
    }

    @Override
    public void write(Batch batch, ByteBuffer out) {
        out.putInt(batch.size());
        for (int column = 0; column < batch.width(); column++) {
            Vector vector = batch.vector(column);
            for (int row = 0; row < batch.size(); row++) {
                out.put((byte) (vector.isNull(row) ? 0 : 1));
                if (!vector.isNull(row)) {
                    writeCell(vector, row, out);
                }
            }
        }
        out.putInt(batch.faults().size());
        batch.faults().forEach((row, fault) -> putText(out.putInt(row).putInt(fault.column()), fault.reason()));
    }

    @Override
    public Batch read(ByteBuffer in) {
        int size = in.getInt();
        Batch batch = new Batch(schema, size);
        for (int row = 0; row < size; row++) {
            batch.addRow();
        }
        for (int column = 0; column < batch.width(); column++) {
            Vector vector = batch.vector(column);
            for (int row = 0; row < size; row++) {
                if (in.get() != 0) {
                    readCell(vector, row, in);
                }
            }
        }
        for (int faults = in.getInt(); faults > 0; faults--) {
            batch.reject(in.getInt(), new Batch.Fault(in.getInt(), getText(in)));
        }
        return batch;
    }

    private static void writeCell(Vector vector, int row, ByteBuffer out) {
        switch (vector.type()) {
            case FLOAT, DOUBLE -> out.putDouble(vector.getDouble(row));
            case TEXT -> putText(out, (String) vector.getObject(row));
            case DECIMAL -> putDecimal(out, (BigDecimal) vector.getObject(row));
            case UUID -> {
                UUID id = (UUID) vector.getObject(row);
                out.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
            }
            case BYTES -> putBytes(out, (byte[]) vector.getObject(row));
            case FLOAT_ARRAY, DOUBLE_ARRAY -> putBytes(out, Embeddings.toBytes(vector.getObject(row)));
            default -> out.putLong(vector.getLong(row));
        }
    }

    private static void readCell(Vector vector, int row, ByteBuffer in) {
        switch (vector.type()) {
            case FLOAT, DOUBLE -> vector.setDouble(row, in.getDouble());
            case TEXT -> vector.setObject(row, getText(in));
            case DECIMAL -> vector.setObject(row, getDecimal(in));
            case UUID -> vector.setObject(row, new UUID(in.getLong(), in.getLong()));
            case BYTES -> vector.setObject(row, getBytes(in));
            case FLOAT_ARRAY, DOUBLE_ARRAY -> vector.setObject(row, Embeddings.fromBytes(getBytes(in), vector.type()));
            default -> vector.setLong(row, in.getLong());
        }
    }

    /** A decimal that is made from a {@link BigInteger} keeps it, and so takes three times the memory. */
    private static void putDecimal(ByteBuffer out, BigDecimal decimal) {
        boolean compact = decimal.precision() <= Decimals.LONG_DIGITS;
        out.put((byte) (compact ? 1 : 0));
        if (compact) {
            out.putLong(Decimals.unscaled(decimal));
        } else {
            putBytes(out, decimal.unscaledValue().toByteArray());
        }
        out.putInt(decimal.scale());
    }

    private static BigDecimal getDecimal(ByteBuffer in) {
        return in.get() != 0
                ? BigDecimal.valueOf(in.getLong(), in.getInt())
                : new BigDecimal(new BigInteger(getBytes(in)), in.getInt());
    }

    public static void putText(ByteBuffer out, String text) {
        putBytes(out, text.getBytes(StandardCharsets.UTF_8));
    }

    private static void putBytes(ByteBuffer out, byte[] bytes) {
        out.putInt(bytes.length).put(bytes);
    }

    public static String getText(ByteBuffer in) {
        return new String(getBytes(in), StandardCharsets.UTF_8);
    }

    private static byte[] getBytes(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }
}
