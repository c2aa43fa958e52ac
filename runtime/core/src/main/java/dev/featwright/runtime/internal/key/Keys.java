package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Embeddings;
import dev.featwright.runtime.internal.value.Literals;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The key columns of a batch. */
public final class Keys {

    private static final long NULL_MARK = 0x5851F42D4C957F2DL;

    private final Batch batch;
    private final Vector[] vectors;

    private Keys(Batch batch, int width, IntUnaryOperator columns) {
        this.batch = batch;
        this.vectors = new Vector[width];
        for (int part = 0; part < width; part++) {
            vectors[part] = batch.vector(columns.applyAsInt(part));
        }
    }

    /** Stored rows start with their key. */
    public static Keys leading(Batch batch, int width) {
        return new Keys(batch, width, part -> part);
    }

    public static Keys at(Batch batch, List<Integer> columns) {
        return new Keys(batch, columns.size(), columns::get);
    }

    public int size() {
        return batch.size();
    }

    public int width() {
        return vectors.length;
    }

    public Vector vector(int column) {
        return vectors[column];
    }

    public Vector vector(String name) {
        return Stream.of(vectors)
                .filter(vector -> vector.column().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The keys that pass a test. */
    public Keys where(IntPredicate test) {
        Batch kept = new Batch(new Schema(Stream.of(vectors).map(Vector::column).toList()), 0);
        for (int row = 0; row < size(); row++) {
            if (test.test(row)) {
                int copy = kept.addRow();
                for (int column = 0; column < vectors.length; column++) {
                    kept.vector(column).copy(copy, vectors[column], row);
                }
            }
        }
        return leading(kept, vectors.length);
    }

    /** Whether no part of the key is NULL. The methods that compare take only complete keys. */
    public boolean isComplete(int row) {
        for (Vector vector : vectors) {
            if (vector.isNull(row)) {
                return false;
            }
        }
        return true;
    }

    /** Quarantined rows are stored under it, so it must never change. */
    public long hash(int row) {
        long hash = 0;
        for (Vector vector : vectors) {
            hash = mix(hash + hash(vector, row));
        }
        return hash;
    }

    /** A hash of the cells of some rows, NULLs too, that does not depend on the order of the rows. It is stored. */
    public long digest(int start, int end) {
        long sum = 0;
        for (int row = start; row < end; row++) {
            long hash = vectors.length;
            for (Vector vector : vectors) {
                hash = vector.isNull(row) ? mix(hash ^ NULL_MARK) : mix(mix(hash + 1) + hash(vector, row));
            }
            sum += hash;
        }
        return sum;
    }

    public boolean same(int row, Keys other, int otherRow) {
        for (int column = 0; column < vectors.length; column++) {
            if (!vectors[column].same(row, other.vectors[column], otherRow)) {
                return false;
            }
        }
        return true;
    }

    /** Among sorted keys, whether a row is the first of its key. */
    public boolean isFirstOfKey(int row) {
        return row == 0 || !same(row, this, row - 1);
    }

    /** A total order that is the same for every database. NULL comes first. */
    public int compare(int row, Keys other, int otherRow) {
        int order = 0;
        for (int column = 0; column < vectors.length && order == 0; column++) {
            order = CellOrder.compare(vectors[column], row, other.vectors[column], otherRow);
        }
        return order;
    }

    /** How many of the first keys are each greater than the one before, which may be the last of an earlier batch. */
    int ascendingAfter(@Nullable Keys earlier) {
        if (size() == 0 || (earlier != null && compare(0, earlier, earlier.size() - 1) <= 0)) {
            return 0;
        }
        int row = 1;
        while (row < size() && compare(row, this, row - 1) > 0) {
            row++;
        }
        return row;
    }

    /** As in {@code (shop = 'n', sku = NULL)}. */
    public String describe(int row) {
        Batch.Fault fault = batch.fault(row);
        StringJoiner parts = new StringJoiner(", ", "(", ")");
        for (Vector vector : vectors) {
            boolean unreadable = fault != null
                    && (fault.isOfWholeRow() || batch.vector(fault.column()).equals(vector));
            parts.add(vector.column().name() + " = " + (unreadable ? "?" : Literals.of(vector, row)));
        }
        return parts.toString();
    }

    // The hashCode of a String or a UUID has 32 bits and is easily made to collide, which would make look-ups
    // quadratic.
    private static long hash(Vector vector, int row) {
        return switch (vector.type()) {
            case TEXT -> hash((String) vector.getObject(row));
            case FLOAT, DOUBLE -> Double.doubleToLongBits(vector.getDouble(row));
            case DECIMAL -> hash(vector.getObject(row).toString());
            case UUID -> {
                UUID id = (UUID) vector.getObject(row);
                yield mix(id.getMostSignificantBits()) + id.getLeastSignificantBits();
            }
            case BYTES -> hash((byte[]) vector.getObject(row));
            case FLOAT_ARRAY, DOUBLE_ARRAY -> hash(Embeddings.toBytes(vector.getObject(row)));
            default -> vector.getLong(row);
        };
    }

    private static long hash(byte[] bytes) {
        return hash(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    private static long hash(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = Long.rotateLeft((hash ^ text.charAt(i)) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 29)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}
