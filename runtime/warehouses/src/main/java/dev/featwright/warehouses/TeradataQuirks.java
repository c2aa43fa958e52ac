package dev.featwright.warehouses;

import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The driver gives times through the JVM's zone, and takes no {@code java.time} value. */
final class TeradataQuirks implements Quirks {

    @Override
    public Optional<TimeColumn> timeColumn(ResultSet rows, int column) throws SQLException {
        return Optional.ofNullable(
                switch (rows.getMetaData().getColumnTypeName(column)) {
                    case "DATE" -> new TimeColumn(Types.DATE, Times.dateThroughJvmZone(rows, column));
                    case "TIME", "TIME WITH TIME ZONE" -> new TimeColumn(Types.TIME, Times.timeOfDay(rows, column));
                    case "TIMESTAMP" ->
                        new TimeColumn(
                                Types.TIMESTAMP, Times.throughJvmZone(OffsetDateTime::toLocalDateTime, rows, column));
                    case "TIMESTAMP WITH TIME ZONE" ->
                        new TimeColumn(Types.TIMESTAMP_WITH_TIMEZONE, withOffset(rows, column));
                    default -> null;
                });
    }

    /** A {@link Timestamp} has no room for the offset, so only text that spells one is taken. */
    private static Cell withOffset(ResultSet rows, int column) {
        return () -> {
            String text = rows.getString(column);
            try {
                return text == null ? null : OffsetDateTime.parse(text.strip().replace(' ', 'T'));
            } catch (DateTimeParseException e) {
                throw Times.inexact(rows, column, "a time with a zone");
            }
        };
    }

    /** Teradata reads text as a date by the column's FORMAT, so these go as their own types. */
    @Override
    public void bind(PreparedStatement statement, String sql, int index, @Nullable Object value) throws SQLException {
        if (value instanceof LocalDate date) {
            statement.setDate(index, Date.valueOf(date));
        } else if (value instanceof LocalDateTime time) {
            statement.setTimestamp(index, inUtcJvm(Timestamp.valueOf(time)));
        } else if (value instanceof OffsetDateTime time) {
            statement.setTimestamp(index, inUtcJvm(Timestamp.from(time.toInstant())), Times.utcCalendar());
        } else {
            Quirks.super.bind(statement, sql, index, value);
        }
    }

    private static Timestamp inUtcJvm(Timestamp time) throws SQLException {
        if (!Times.jvmIsInUtc()) {
            throw new SQLException(
                    "The driver may alter a bound time unless Java is started with -Duser.timezone=UTC.");
        }
        return time;
    }
}
