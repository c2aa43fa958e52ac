package dev.featwright.runtime.data;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Some rows, held column by column so that numbers and times are never boxed. Not thread-safe. */
public final class Batch {

    /** Why a cell of a source row could not be read. The row fails when it is used, so rows that are skipped never do. */
    public record Fault(int column, String reason) {}

    private final Schema schema;
    private final Vector[] vectors;
    private final Map<Integer, Fault> faults = new HashMap<>();
    private int capacity;
    private int size;

    /** An empty batch. It grows past {@code capacity} as rows are added. */
    public Batch(Schema schema, int capacity) {
        this.schema = schema;
        this.capacity = capacity;
        this.vectors = new Vector[schema.size()];
        for (int column = 0; column < vectors.length; column++) {
            vectors[column] = new Vector(schema.column(column), capacity);
        }
    }

    public Schema schema() {
        return schema;
    }

    public int size() {
        return size;
    }

    public int width() {
        return vectors.length;
    }

    public Vector vector(int column) {
        return vectors[column];
    }

    /** Adds a row of NULLs, and returns its index. */
    public int addRow() {
        if (size == capacity) {
            capacity = Math.max(16, capacity * 2);
            for (Vector vector : vectors) {
                vector.resize(capacity);
            }
        }
        return size++;
    }

    /** Adds a copy of a row that starts with this batch's columns, and returns its index. */
    public int addRow(Batch from, int fromRow) {
        int row = addRow();
        for (int column = 0; column < vectors.length; column++) {
            vectors[column].copy(row, from.vectors[column], fromRow);
        }
        Fault fault = from.fault(fromRow);
        if (fault != null) {
            reject(row, fault);
        }
        return row;
    }

    /** Takes back the row that was added last. */
    public void removeLastRow() {
        size--;
        faults.remove(size);
        for (Vector vector : vectors) {
            vector.clear(size);
        }
    }

    /** A copy of some columns, under a schema of the same types. */
    public Batch project(Schema other, List<Integer> columns) {
        Batch result = new Batch(other, size);
        result.size = size;
        for (int column = 0; column < columns.size(); column++) {
            Vector from = vectors[columns.get(column)];
            for (int row = 0; row < size; row++) {
                result.vectors[column].copy(row, from, row);
            }
        }
        return result;
    }

    /** A copy of the rows from {@code start} up to {@code end}. */
    public Batch slice(int start, int end) {
        Batch result = new Batch(schema, end - start);
        for (int row = start; row < end; row++) {
            result.addRow(this, row);
        }
        return result;
    }

    /** The rows that pass a test, which is asked once for each in order: this batch itself where all do. */
    public Batch where(IntPredicate test) {
        int[] kept = new int[size];
        int count = 0;
        for (int row = 0; row < size; row++) {
            if (test.test(row)) {
                kept[count++] = row;
            }
        }
        if (count == size) {
            return this;
        }
        Batch result = new Batch(schema, count);
        for (int i = 0; i < count; i++) {
            result.addRow(this, kept[i]);
        }
        return result;
    }

    /** Notes a row's first fault. */
    public void reject(int row, Fault fault) {
        faults.putIfAbsent(row, fault);
    }

    public @Nullable Fault fault(int row) {
        return faults.isEmpty() ? null : faults.get(row);
    }

    /** Every fault, by row. */
    public Map<Integer, Fault> faults() {
        return Collections.unmodifiableMap(faults);
    }

    /** No fewer bytes than the cells take when they are written out. */
    public long weight() {
        long total = 0;
        for (Vector vector : vectors) {
            total += vector.weightOfFirst(size);
        }
        return total;
    }
}
