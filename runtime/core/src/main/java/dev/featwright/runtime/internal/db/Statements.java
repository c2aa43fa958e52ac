package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.value.Micros;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Runs one statement with its parameters. */
public final class Statements {

    @FunctionalInterface
    public interface Tuning {
        void apply(Statement statement) throws SQLException;
    }

    private Statements() {}

    /** A URL can cap the rows of every statement, as {@code maxRows} does for MySQL's driver, which then drops the rest in silence. */
    static <S extends Statement> S uncapped(S statement) throws SQLException {
        statement.setMaxRows(0);
        return statement;
    }

    /** Without parameters the driver has no reason to read the text, so an operator such as {@code ?|} gets through. */
    static Statement execute(Statement statement, Sql sql, Binder binder, Tuning tuning) throws SQLException {
        try {
            tuning.apply(uncapped(statement));
            if (!(statement instanceof PreparedStatement prepared)) {
                statement.setEscapeProcessing(false);
                statement.execute(sql.text());
            } else {
                bind(prepared, sql, binder);
                prepared.execute();
            }
            return statement;
        } catch (SQLException | RuntimeException e) {
            try (statement) {
                throw e;
            }
        }
    }

    static void bind(PreparedStatement statement, Sql sql, Binder binder) throws SQLException {
        for (int i = 0; i < sql.parameters().size(); i++) {
            bind(statement, i + 1, sql.parameters().get(i), binder);
        }
    }

    /** Types that drivers spell in their own ways, or in the JVM's zone, are bound as a stored value would be. */
    private static void bind(PreparedStatement statement, int index, @Nullable Object value, Binder binder)
            throws SQLException {
        if (value instanceof Binder.Cell cell) {
            binder.bind(statement, index, cell.vector(), cell.row());
        } else if (value instanceof LocalDate date) {
            binder.bindLong(statement, index, ValueType.DATE, Micros.epochDay(date));
        } else if (value instanceof LocalTime time) {
            binder.bindLong(statement, index, ValueType.TIME, Micros.of(time));
        } else if (value instanceof LocalDateTime time) {
            binder.bindLong(statement, index, ValueType.DATE_TIME, Micros.of(time));
        } else if (value instanceof Instant || value instanceof OffsetDateTime || value instanceof ZonedDateTime) {
            binder.bindLong(statement, index, ValueType.INSTANT, Micros.of(Instant.from((TemporalAccessor) value)));
        } else if (value instanceof Duration duration) {
            binder.bindLong(statement, index, ValueType.DURATION, Micros.of(duration));
        } else if (value instanceof BigDecimal) {
            binder.bindObject(statement, index, ValueType.DECIMAL, value);
        } else if (value instanceof BigInteger whole) {
            binder.bindObject(statement, index, ValueType.DECIMAL, new BigDecimal(whole));
        } else if (value instanceof UUID) {
            binder.bindObject(statement, index, ValueType.UUID, value);
        } else {
            statement.setObject(index, value instanceof Enum<?> constant ? constant.name() : value);
        }
    }
}
