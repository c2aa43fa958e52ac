package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Binder;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.TimeText;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** In {@code (a, b) IN ((?, ?))} MySQL compares a TIME as text, so a time is spelled with all of its column's decimals. */
final class MysqlBinder extends Binder {

    private static final int WRONG_VALUE = 1366;
    private static final int CHECK_VIOLATED = 3819;

    /** MySQL gives these two no state of their own. */
    @Override
    public boolean isRefusal(SQLException e) {
        return super.isRefusal(e) || e.getErrorCode() == WRONG_VALUE || e.getErrorCode() == CHECK_VIOLATED;
    }

    @Override
    public void bindLong(PreparedStatement statement, int index, ValueType type, long value) throws SQLException {
        if (type == ValueType.TIME && value % Micros.PER_SECOND == 0) {
            statement.setString(index, TimeText.format(type, value) + ".000000");
        } else {
            super.bindLong(statement, index, type, value);
        }
    }
}
