package dev.featwright.warehouses;

import static dev.featwright.warehouses.Times.throughJvmZone;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The driver calls both a DATETIME and a TIMESTAMP, which is an instant, {@link Types#TIMESTAMP}. */
final class BigQueryQuirks implements Quirks {

    @Override
    public Optional<TimeColumn> timeColumn(ResultSet rows, int column) throws SQLException {
        return Optional.ofNullable(
                switch (rows.getMetaData().getColumnTypeName(column)) {
                    case "DATE" -> new TimeColumn(Types.DATE, Times.dateThroughJvmZone(rows, column));
                    case "TIME" -> new TimeColumn(Types.TIME, Times.timeOfDay(rows, column));
                    case "DATETIME" ->
                        new TimeColumn(Types.TIMESTAMP, throughJvmZone(OffsetDateTime::toLocalDateTime, rows, column));
                    case "TIMESTAMP" ->
                        new TimeColumn(Types.TIMESTAMP_WITH_TIMEZONE, throughJvmZone(time -> time, rows, column));
                    default -> null;
                });
    }

    /** It gives Java's dump of an array or a struct, and drops the leading zeros of an interval's fraction. */
    @Override
    public boolean garblesText(ResultSetMetaData columns, int column) throws SQLException {
        return columns.getColumnTypeName(column).matches("ARRAY|STRUCT|INTERVAL");
    }

    /** In early versions {@code setObject} and {@code setShort} do nothing, and the query then fails for lack of a value. */
    @Override
    public void bind(PreparedStatement statement, String sql, int index, @Nullable Object value) throws SQLException {
        Object plain = Times.asText(value);
        if (plain instanceof String text) {
            statement.setString(index, text);
        } else if (plain instanceof Boolean flag) {
            statement.setBoolean(index, flag);
        } else if (plain instanceof BigDecimal decimal) {
            statement.setBigDecimal(index, decimal);
        } else if (plain instanceof Double || plain instanceof Float) {
            statement.setDouble(index, ((Number) plain).doubleValue());
        } else if (plain instanceof Long
                || plain instanceof Integer
                || plain instanceof Short
                || plain instanceof Byte) {
            statement.setLong(index, ((Number) plain).longValue());
        } else {
            Quirks.super.bind(statement, sql, index, value);
        }
    }
}
