package dev.featwright.runtime.internal.row;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.util.List;
import java.util.Optional;

/**
 * Where a row of a {@code Source} came from. It follows the record's columns, and so stays with the row through any
 * sort: the numbers of its part and of the row in that part, and perhaps the place that the part named.
 */
public final class Provenance {

    private static final Column NUMBERS = Column.of("_numbers", ValueType.LONG);
    private static final Column PLACE = Column.of("_place", ValueType.TEXT);
    private static final List<Column> COLUMNS = List.of(NUMBERS, PLACE);

    private Provenance() {}

    public static Schema after(Schema inputs) {
        return inputs.followedBy(COLUMNS);
    }

    private static boolean isIn(Batch batch) {
        return places(batch).column().equals(PLACE);
    }

    /** How many columns are the record's. */
    static int ownColumns(Batch batch) {
        return batch.width() - (isIn(batch) ? COLUMNS.size() : 0);
    }

    /** For consecutive rows of one part. */
    public static void number(Batch batch, int part, int firstRow) {
        Vector numbers = numbers(batch);
        for (int row = 0; row < batch.size(); row++) {
            numbers.setLong(row, ((long) part << Integer.SIZE) + firstRow + row);
        }
    }

    public static void setPlace(Batch batch, int row, String place) {
        places(batch).setObject(row, place);
    }

    public static int part(Batch batch, int row) {
        return (int) (numbers(batch).getLong(row) >>> Integer.SIZE);
    }

    /** From 0. */
    public static int row(Batch batch, int row) {
        return (int) numbers(batch).getLong(row);
    }

    public static Optional<String> place(Batch batch, int row) {
        Vector places = places(batch);
        return places.isNull(row) ? Optional.empty() : Optional.of((String) places.getObject(row));
    }

    private static Vector numbers(Batch batch) {
        return batch.vector(batch.width() - 2);
    }

    private static Vector places(Batch batch) {
        return batch.vector(batch.width() - 1);
    }
}
