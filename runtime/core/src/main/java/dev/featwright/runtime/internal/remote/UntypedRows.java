package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.Cells;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.SqlKind;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.value.JavaValues;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Holds rows in which each value has a type of its own, as in SQLite, until each column can be given one. */
final class UntypedRows implements AutoCloseable {

    /** A value is held in the one of these that it is. */
    private static final List<ValueType> FORMS =
            List.of(ValueType.LONG, ValueType.DOUBLE, ValueType.TEXT, ValueType.BYTES);

    private static final int BATCH_CELLS = 16_384;
    private static final long BATCH_BYTES = 1 << 20;

    private final Schema forms;
    private final Spool<Batch> spool;

    UntypedRows(int width) {
        this.forms = new Schema(IntStream.range(0, width * FORMS.size())
                .mapToObj(at -> Column.of("", FORMS.get(at % FORMS.size())))
                .toList());
        this.spool = new Spool<>(new BatchFormat(forms), Spool.USUAL_BYTES);
    }

    /**
     * Reads a whole result, and describes it.
     *
     * @param exactText reads text that the driver may have mended
     */
    Schema take(ResultSet rows, CellReader exactText) throws SQLException {
        List<SqlColumn> columns = Description.columns(rows, column -> Optional.of(SqlKind.ANY));
        int most = Math.max(1, BATCH_CELLS / columns.size());
        for (boolean more = rows.next(); more; ) {
            Description.checkInterrupt();
            Batch batch = new Batch(forms, most);
            for (long bytes = 0; more && batch.size() < most && bytes < BATCH_BYTES; more = rows.next()) {
                int row = batch.addRow();
                for (int column = 0; column < columns.size(); column++) {
                    Object value = columns.get(column).narrow(rows);
                    if (value != null) {
                        bytes += hold(value, batch, row, column).weight(row);
                    }
                    if (value instanceof String text && text.indexOf('\uFFFD') >= 0) {
                        reread(rows, exactText, batch, row, column);
                    }
                }
            }
            spool.add(batch);
        }
        return new Schema(columns.stream().map(SqlColumn::result).toList());
    }

    private static Vector hold(Object value, Batch batch, int row, int column) {
        int form = value instanceof Long ? 0 : value instanceof Double ? 1 : value instanceof String ? 2 : 3;
        Vector cell = batch.vector(column * FORMS.size() + form);
        if (value instanceof Long whole) {
            cell.setLong(row, whole);
        } else if (value instanceof Double real) {
            cell.setDouble(row, real);
        } else {
            cell.setObject(row, value);
        }
        return cell;
    }

    private static void reread(ResultSet rows, CellReader text, Batch batch, int row, int column) throws SQLException {
        try {
            text.read(rows, column + 1, batch.vector(column * FORMS.size() + FORMS.indexOf(ValueType.TEXT)), row);
        } catch (UnfitValue e) {
            batch.reject(row, new Batch.Fault(column, String.valueOf(e.getMessage())));
        }
    }

    /** Gives the rows once. A value that does not fit its column is a fault of its row. */
    BatchReader as(Schema columns) {
        return BatchReader.of(spool::poll, spool::close).map(held -> {
            Batch batch = new Batch(columns, held.size());
            IntStream.range(0, held.size()).forEach(row -> batch.addRow());
            held.faults().forEach(batch::reject);
            for (int at = 0; at < held.width(); at++) {
                convert(held.vector(at), batch, at / FORMS.size());
            }
            return batch;
        });
    }

    private static void convert(Vector held, Batch batch, int column) {
        for (int row = 0; row < batch.size(); row++) {
            if (!held.isNull(row)) {
                Object value = Objects.requireNonNull(JavaValues.get(held, row));
                Cells.put(
                        batch,
                        row,
                        column,
                        SqlColumn.spelledFor(batch.vector(column).type(), value));
            }
        }
    }

    @Override
    public void close() {
        spool.close();
    }
}
