package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Binder;
import dev.featwright.runtime.internal.value.Decimals;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Stores a decimal as a number where that is exact, so that SQL can add and compare it, and otherwise as text. */
final class SqliteBinder extends Binder {

    private static final int TOO_BIG = 18;
    private static final int CONSTRAINT = 19;

    @Override
    public boolean isRefusal(SQLException e) {
        return e.getErrorCode() == TOO_BIG || e.getErrorCode() == CONSTRAINT;
    }

    @Override
    public void bindObject(PreparedStatement statement, int index, ValueType type, Object value) throws SQLException {
        if (type != ValueType.DECIMAL) {
            super.bindObject(statement, index, type, value);
            return;
        }
        BigDecimal decimal = ((BigDecimal) value).stripTrailingZeros();
        if (decimal.scale() <= 0 && decimal.precision() - decimal.scale() <= Decimals.LONG_DIGITS) {
            statement.setLong(index, decimal.longValueExact());
        } else if (decimal.scale() > 0 && decimal.precision() <= Decimals.DOUBLE_DIGITS) {
            statement.setDouble(index, decimal.doubleValue());
        } else {
            statement.setString(index, decimal.toPlainString());
        }
    }
}
