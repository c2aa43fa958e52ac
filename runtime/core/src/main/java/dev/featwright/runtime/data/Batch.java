package dev.featwright.runtime.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Some rows, held column by column so that numbers and times are never boxed. Not thread-safe. */
public final class Batch {

    /** Why a cell of a source row could not be read. The row fails when it is used, so rows that are skipped never do. */
    public record Fault(int column, String reason) {

        /** In place of a column, where the row could not be taken apart. */
        public static final int WHOLE_ROW = -1;

        /** Whether it has no column. */
        public boolean isOfWholeRow() {
            return column == WHOLE_ROW;
        }
    }

    /** Fewer rows are copied sooner one by one. */
    private static final int BULK_ROWS = 4;

    private final Schema schema;
    private final Vector[] vectors;
    private final Map<Integer, Fault> faults = new HashMap<>();
    /** Those that follow a row's first. They are not added to another batch with it. */
    private final Map<Integer, List<Fault>> laterFaults = new HashMap<>();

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

    private Batch(Schema schema, Vector[] vectors, int size) {
        this.schema = schema;
        this.vectors = vectors;
        this.capacity = size;
        this.size = size;
    }

    /** The columns of several batches of one size, without a copy. None of them may change afterwards. */
    public static Batch sideBySide(List<Batch> batches) {
        Vector[] all =
                batches.stream().flatMap(batch -> Arrays.stream(batch.vectors)).toArray(Vector[]::new);
        return new Batch(new Schema(Arrays.stream(all).map(Vector::column).toList()), all, batches.get(0).size);
    }

    /** Its columns. */
    public Schema schema() {
        return schema;
    }

    /** The number of rows. */
    public int size() {
        return size;
    }

    /** The number of columns. */
    public int width() {
        return vectors.length;
    }

    /** One column's cells, and not a copy. */
    public Vector vector(int column) {
        return vectors[column];
    }

    /** Adds a row of NULLs, and returns its index. */
    public int addRow() {
        if (size == capacity) {
            grow(size + 1);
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

    /** The same for the rows from {@code start} up to {@code end}. */
    public void addRows(Batch from, int start, int end) {
        if (end - start < BULK_ROWS || !from.faults.isEmpty()) {
            for (int row = start; row < end; row++) {
                addRow(from, row);
            }
            return;
        }
        grow(size + end - start);
        for (int column = 0; column < vectors.length; column++) {
            vectors[column].copy(size, from.vectors[column], start, end - start);
        }
        size += end - start;
    }

    private void grow(int rows) {
        if (rows > capacity) {
            capacity = Math.max(rows, Math.max(16, capacity * 2));
            for (Vector vector : vectors) {
                vector.resize(capacity);
            }
        }
    }

    /** Takes back the row that was added last. */
    public void removeLastRow() {
        size--;
        faults.remove(size);
        laterFaults.remove(size);
        for (Vector vector : vectors) {
            vector.clear(size);
        }
    }

    /** A copy of some columns, under a schema of the same types. */
    public Batch project(Schema other, List<Integer> columns) {
        Batch result = new Batch(other, size);
        result.size = size;
        for (int column = 0; column < columns.size(); column++) {
            result.vectors[column].copy(0, vectors[columns.get(column)], 0, size);
        }
        return result;
    }

    /** The same without a copy. Neither batch may change afterwards. */
    public Batch view(Schema other, List<Integer> columns) {
        return new Batch(other, columns.stream().map(this::vector).toArray(Vector[]::new), size);
    }

    /**
     * A view of some columns that keeps their faults. Any further columns of the schema are new, and NULL until they are
     * set.
     */
    public Batch select(Schema other, List<Integer> columns) {
        Vector[] selected = new Vector[other.size()];
        Arrays.setAll(
                selected, at -> at < columns.size() ? vectors[columns.get(at)] : new Vector(other.column(at), size));
        Batch result = new Batch(other, selected, size);
        for (Map.Entry<Integer, Fault> fault : allFaults()) {
            int column = columns.indexOf(fault.getValue().column());
            if (fault.getValue().isOfWholeRow()) {
                result.reject(fault.getKey(), fault.getValue());
            } else if (column >= 0) {
                result.reject(fault.getKey(), new Fault(column, fault.getValue().reason()));
            }
        }
        return result;
    }

    /** A copy of the rows from {@code start} up to {@code end}. */
    public Batch slice(int start, int end) {
        Batch result = new Batch(schema, end - start);
        result.addRows(this, start, end);
        return result;
    }

    /** A copy of the rows whose indexes are in a part of an array, in that order. */
    public Batch pick(int[] rows, int start, int end) {
        Batch result = new Batch(schema, end - start);
        result.size = end - start;
        for (int column = 0; column < vectors.length; column++) {
            result.vectors[column].gather(vectors[column], rows, start, end);
        }
        for (int at = start; at < end && !faults.isEmpty(); at++) {
            Fault fault = faults.get(rows[at]);
            if (fault != null) {
                result.reject(at - start, fault);
                for (Fault later : laterFaults.getOrDefault(rows[at], List.of())) {
                    result.reject(at - start, later);
                }
            }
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
        return count == size ? this : pick(kept, 0, count);
    }

    /** Notes a fault of a row. The first is the one that {@link #fault} gives. */
    public void reject(int row, Fault fault) {
        if (faults.putIfAbsent(row, fault) != null) {
            laterFaults.computeIfAbsent(row, none -> new ArrayList<>()).add(fault);
        }
    }

    /** A row's first fault, or null. */
    public @Nullable Fault fault(int row) {
        return faults.isEmpty() ? null : faults.get(row);
    }

    /** Each fault with its row. A row's first comes before its others. */
    public List<Map.Entry<Integer, Fault>> allFaults() {
        List<Map.Entry<Integer, Fault>> all = new ArrayList<>(faults().entrySet());
        laterFaults.forEach((row, later) -> later.forEach(fault -> all.add(Map.entry(row, fault))));
        return all;
    }

    /** The first fault of each row that has one. */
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
