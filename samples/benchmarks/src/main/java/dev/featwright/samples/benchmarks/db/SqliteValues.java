package dev.featwright.samples.benchmarks.db;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** Decimals as numbers and times as text, as Featwright stores them, without the driver's slow conversions. */
final class SqliteValues extends DriverValues {

    @Override
    public @Nullable BigDecimal money(ResultSet rows, int column) throws SQLException {
        double money = rows.getDouble(column);
        return money == 0 && rows.wasNull() ? null : BigDecimal.valueOf(Math.round(money * 1_000), 3);
    }

    @Override
    public LocalDateTime time(ResultSet rows, int column) throws SQLException {
        String text = rows.getString(column);
        return LocalDateTime.of(
                digits(text, 0, 4),
                digits(text, 5, 7),
                digits(text, 8, 10),
                digits(text, 11, 13),
                digits(text, 14, 16),
                digits(text, 17, 19));
    }

    @Override
    public void setMoney(PreparedStatement statement, int parameter, BigDecimal money) throws SQLException {
        statement.setDouble(parameter, money.doubleValue());
    }

    @Override
    public void setTime(PreparedStatement statement, int parameter, LocalDateTime time) throws SQLException {
        String seconds = time.getSecond() == 0 ? ":00" : "";
        statement.setString(parameter, time.toLocalDate() + " " + time.toLocalTime() + seconds);
    }

    private static int digits(String text, int start, int end) {
        return Integer.parseInt(text, start, end, 10);
    }
}
