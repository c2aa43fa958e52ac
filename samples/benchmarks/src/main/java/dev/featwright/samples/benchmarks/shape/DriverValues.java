package dev.featwright.samples.benchmarks.shape;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** Decimals and times, on a database that has types for them. */
class DriverValues {

    @Nullable
    BigDecimal money(ResultSet rows, int column) throws SQLException {
        return rows.getBigDecimal(column);
    }

    LocalDateTime time(ResultSet rows, int column) throws SQLException {
        return rows.getObject(column, LocalDateTime.class);
    }

    void setMoney(PreparedStatement statement, int parameter, BigDecimal money) throws SQLException {
        statement.setBigDecimal(parameter, money);
    }

    void setTime(PreparedStatement statement, int parameter, LocalDateTime time) throws SQLException {
        statement.setObject(parameter, time);
    }
}
