package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Binder;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.TimeText;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.LocalDate;
import org.postgresql.util.PGobject;

/** PostgreSQL has a type for each of ours, and converts no text to it unasked. */
final class PostgresBinder extends Binder {

    /** Such as a value that is too long for an index. */
    private static final String LIMIT_EXCEEDED = "54000";

    @Override
    public boolean isRefusal(SQLException e) {
        return super.isRefusal(e) || LIMIT_EXCEEDED.equals(e.getSQLState());
    }

    @Override
    public void bindLong(PreparedStatement statement, int index, ValueType type, long value) throws SQLException {
        switch (type) {
            case BOOLEAN -> statement.setBoolean(index, value != 0);
            case DATE -> statement.setObject(index, LocalDate.ofEpochDay(value));
            case TIME -> statement.setObject(index, Micros.toTime(value));
            case DATE_TIME, INSTANT -> bindTimestamp(statement, index, type, value);
            case DURATION -> bindAs("interval", statement, index, TimeText.formatDuration(value));
            default -> statement.setLong(index, value);
        }
    }

    @Override
    public void bindObject(PreparedStatement statement, int index, ValueType type, Object value) throws SQLException {
        switch (type) {
            case UUID, FLOAT_ARRAY, DOUBLE_ARRAY -> statement.setObject(index, value);
            default -> super.bindObject(statement, index, type, value);
        }
    }

    /** The driver would pass a local time through the JVM's zone, where the hour that summer time skips is moved. */
    private static void bindTimestamp(PreparedStatement statement, int index, ValueType type, long micros)
            throws SQLException {
        String text = TimeText.format(type, micros);
        if (type == ValueType.INSTANT) {
            bindAs("timestamptz", statement, index, text + "+00");
        } else {
            bindAs("timestamp", statement, index, text);
        }
    }

    private static void bindAs(String type, PreparedStatement statement, int index, String text) throws SQLException {
        PGobject value = new PGobject();
        value.setType(type);
        value.setValue(text);
        statement.setObject(index, value);
    }
}
