package dev.featwright.training.internal;

import dev.featwright.runtime.Cells;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.CurrentRow;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.SqlKind;
import dev.featwright.runtime.internal.remote.Description;
import dev.featwright.runtime.internal.remote.SqlColumn;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Tape;
import dev.featwright.runtime.internal.value.JavaValues;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds rows in which each value has a type of its own, as in SQLite, until each column can be given one. */
final class UntypedRows implements BatchReader {

    /** A value is held in the one of these that it is. */
    private static final List<ValueType> FORMS =
            List.of(ValueType.LONG, ValueType.DOUBLE, ValueType.TEXT, ValueType.BYTES);

    private static final int BATCH_CELLS = 16_384;
    private static final long BATCH_BYTES = 1 << 20;

    private final List<SqlColumn> columns;
    private final Schema forms;
    private final Tape<Batch> tape;
    private final Deque<Long> places = new ArrayDeque<>();
    private @Nullable Schema settled;

    private UntypedRows(List<SqlColumn> columns) {
        this.columns = columns;
        this.forms = new Schema(IntStream.range(0, columns.size() * FORMS.size())
                .mapToObj(at -> Column.of("", FORMS.get(at % FORMS.size())))
                .toList());
        this.tape = new Tape<>(new BatchFormat(forms));
    }

    /** Reads a whole result. */
    static HeldRows hold(ResultSet rows, Reader reader, UnaryOperator<Schema> settle) throws SQLException {
        UntypedRows held = new UntypedRows(Description.columns(rows, column -> Optional.of(SqlKind.ANY)));
        try {
            return new HeldRows(
                    reader.withValues(rows, values -> held.take(rows, values, reader.stored(ValueType.TEXT))),
                    () -> held.describe(settle),
                    held);
        } catch (SQLException | RuntimeException e) {
            held.close();
            throw e;
        }
    }

    /** @param exactText reads text that the driver may have mended */
    private long take(ResultSet rows, CurrentRow values, CellReader exactText) throws SQLException {
        int most = Math.max(1, BATCH_CELLS / columns.size());
        long count = 0;
        for (boolean more = rows.next(); more; ) {
            Interrupts.check();
            Batch batch = new Batch(forms, most);
            for (long bytes = 0; more && batch.size() < most && bytes < BATCH_BYTES; more = rows.next()) {
                int row = batch.addRow();
                for (int column = 0; column < columns.size(); column++) {
                    bytes += take(values.get(column + 1), rows, exactText, batch, row, column);
                }
            }
            places.add(tape.append(batch));
            count += batch.size();
        }
        return count;
    }

    /** Gives the cell's weight. */
    private static long take(
            @Nullable Object value, ResultSet rows, CellReader exactText, Batch batch, int row, int column)
            throws SQLException {
        int form = value instanceof Double ? 1 : value instanceof String ? 2 : value instanceof byte[] ? 3 : 0;
        Vector cell = batch.vector(column * FORMS.size() + form);
        try {
            if (value instanceof Double real) {
                cell.setDouble(row, real);
            } else if (value instanceof Number whole) {
                cell.setLong(row, whole.longValue());
            } else if (value instanceof String text && text.indexOf('\uFFFD') >= 0) {
                exactText.read(rows, column + 1, cell, row);
            } else if (value != null) {
                cell.setObject(row, value);
            }
        } catch (UnfitValue e) {
            batch.reject(row, new Batch.Fault(column, String.valueOf(e.getMessage())));
        }
        return cell.weight(row);
    }

    private Schema describe(UnaryOperator<Schema> settle) {
        for (long place : places) {
            forEachValue(
                    tape.read(place),
                    (row, column, value) -> columns.get(column).admit(value));
        }
        settled =
                settle.apply(new Schema(columns.stream().map(SqlColumn::result).toList()));
        return settled;
    }

    @Override
    public @Nullable Batch next() {
        if (places.isEmpty()) {
            return null;
        }
        Batch held = tape.read(places.remove());
        Batch batch = new Batch(Objects.requireNonNull(settled), held.size());
        IntStream.range(0, held.size()).forEach(row -> batch.addRow());
        held.faults().forEach(batch::reject);
        forEachValue(
                held,
                (row, column, value) -> Cells.put(
                        batch,
                        row,
                        column,
                        SqlColumn.spelledFor(batch.vector(column).type(), value)));
        return batch;
    }

    private static void forEachValue(Batch held, Visitor visitor) {
        for (int at = 0; at < held.width(); at++) {
            for (int row = 0; row < held.size(); row++) {
                Object value = JavaValues.get(held.vector(at), row);
                if (value != null) {
                    visitor.visit(row, at / FORMS.size(), value);
                }
            }
        }
    }

    @Override
    public void close() {
        tape.close();
    }

    @FunctionalInterface
    private interface Visitor {
        void visit(int row, int column, Object value);
    }
}
