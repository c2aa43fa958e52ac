package dev.featwright.samples.benchmarks.db;

import dev.featwright.testservers.Engine;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** How hand-written code reads and binds decimals, times and UUIDs, which depends on the database. */
public class DriverValues {

    public static DriverValues of(Engine engine) {
        return switch (engine) {
            case SQLITE -> new SqliteValues();
            case POSTGRESQL -> new PostgresqlValues();
            case MARIADB, MYSQL -> new DriverValues();
        };
    }

    public @Nullable BigDecimal money(ResultSet rows, int column) throws SQLException {
        return rows.getBigDecimal(column);
    }

    public LocalDateTime time(ResultSet rows, int column) throws SQLException {
        return rows.getObject(column, LocalDateTime.class);
    }

    public void setMoney(PreparedStatement statement, int parameter, BigDecimal money) throws SQLException {
        statement.setBigDecimal(parameter, money);
    }

    public void setTime(PreparedStatement statement, int parameter, LocalDateTime time) throws SQLException {
        statement.setObject(parameter, time);
    }

    /** Passes a UUID on to the parameter of the same number, without parsing it. */
    public void copyUuid(ResultSet rows, PreparedStatement statement, int column) throws SQLException {
        statement.setString(column, rows.getString(column));
    }

    private static final class PostgresqlValues extends DriverValues {

        @Override
        public void copyUuid(ResultSet rows, PreparedStatement statement, int column) throws SQLException {
            statement.setObject(column, rows.getObject(column));
        }
    }
}
