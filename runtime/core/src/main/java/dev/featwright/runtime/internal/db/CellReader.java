package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Moves one value from a result to a cell. */
@FunctionalInterface
public interface CellReader {

    CellReader LONG = (rows, index, vector, row) -> {
        long value = rows.getLong(index);
        if (!rows.wasNull()) {
            Conversions.putLong(vector, row, value);
        }
    };

    CellReader DOUBLE = (rows, index, vector, row) -> {
        double value = rows.getDouble(index);
        if (!rows.wasNull()) {
            Conversions.putDouble(vector, row, value);
        }
    };

    CellReader TEXT = (rows, index, vector, row) -> Conversions.put(vector, row, rows.getString(index));

    CellReader BYTES = (rows, index, vector, row) -> Conversions.put(vector, row, rows.getBytes(index));

    CellReader OBJECT = (rows, index, vector, row) -> Conversions.put(vector, row, rows.getObject(index));

    void read(ResultSet rows, int index, Vector vector, int row) throws SQLException;

    static CellReader of(Class<?> type) {
        return (rows, index, vector, row) -> Conversions.put(vector, row, rows.getObject(index, type));
    }

    /** Adds up to {@code most} rows to a batch. A value that does not fit becomes its row's fault. */
    static void readRows(ResultSet rows, CellReader[] cells, Batch batch, int most) throws SQLException {
        for (int count = 0; count < most && rows.next(); count++) {
            int row = batch.addRow();
            for (int column = 0; column < cells.length; column++) {
                try {
                    cells[column].read(rows, column + 1, batch.vector(column), row);
                } catch (UnfitValue e) {
                    batch.reject(row, new Batch.Fault(column, String.valueOf(e.getMessage())));
                }
            }
        }
    }
}
