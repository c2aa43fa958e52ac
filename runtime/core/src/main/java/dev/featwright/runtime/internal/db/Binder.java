package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Embeddings;
import dev.featwright.runtime.internal.value.TimeText;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Binds cells to parameters. As it is, it suits a database that has only numbers, text and bytes. */
public class Binder {

    private static final String DATA_EXCEPTION = "22";
    private static final String CONSTRAINT_VIOLATION = "23";

    /** A cell as one of a statement's parameters. */
    public record Cell(Vector vector, int row) {}

    public final void bind(PreparedStatement statement, int index, Vector vector, int row) throws SQLException {
        ValueType type = vector.type();
        if (vector.isNull(row)) {
            statement.setNull(index, java.sql.Types.NULL);
            return;
        }
        switch (type.storage()) {
            case LONGS -> bindLong(statement, index, type, vector.getLong(row));
            case DOUBLES -> statement.setDouble(index, vector.getDouble(row));
            case OBJECTS -> bindObject(statement, index, type, vector.getObject(row));
        }
    }

    /** Binds a whole row after the first {@code offset} parameters. */
    public final void bindRow(PreparedStatement statement, int offset, Batch batch, int row) throws SQLException {
        for (int column = 0; column < batch.width(); column++) {
            bind(statement, offset + column + 1, batch.vector(column), row);
        }
    }

    /** Whether the database refused a value or a row, and so would refuse it again and might take others. */
    public boolean isRefusal(SQLException e) {
        String state = String.valueOf(e.getSQLState());
        return state.startsWith(DATA_EXCEPTION) || state.startsWith(CONSTRAINT_VIOLATION);
    }

    public void bindLong(PreparedStatement statement, int index, ValueType type, long value) throws SQLException {
        if (type.isTemporal()) {
            // As text, a time meets no driver's idea of the zone.
            statement.setString(index, TimeText.format(type, value));
        } else {
            statement.setLong(index, value);
        }
    }

    public void bindObject(PreparedStatement statement, int index, ValueType type, Object value) throws SQLException {
        switch (type) {
            case DECIMAL -> statement.setBigDecimal(index, (BigDecimal) value);
            case BYTES -> statement.setBytes(index, (byte[]) value);
            case FLOAT_ARRAY, DOUBLE_ARRAY -> statement.setBytes(index, Embeddings.toBytes(value));
            default -> statement.setString(index, value.toString());
        }
    }
}
