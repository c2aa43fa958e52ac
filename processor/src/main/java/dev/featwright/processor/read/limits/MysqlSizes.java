package dev.featwright.processor.read.limits;

import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.TableModel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.ToIntFunction;

/** The sums that MariaDB and MySQL do before they create a table, for utf8mb4 and InnoDB's 16 KB pages. */
final class MysqlSizes {

    private static final int BYTES_PER_CHARACTER = 4;
    private static final int LONGEST_VARCHAR = 16_383;
    private static final int LONGEST_WITH_ONE_LENGTH_BYTE = 255;
    private static final int BLOB_IN_ROW = 12;

    /** The record's header, transaction id and roll pointer. */
    private static final int PAGE_OVERHEAD = 18;

    private static final int HIDDEN_ROW_ID = 6;
    private static final int MARIADB_OFF_PAGE_POINTER = 20;
    private static final int MYSQL_MOST_KEPT_IN_PAGE = 40;
    private static final int DEFINITION_HEADER = 290;
    private static final int DEFINITION_PER_COLUMN = 18;

    private MysqlSizes() {}

    static int row(TableModel table) {
        return nullFlags(table) + sum(table.columns(), MysqlSizes::inRow);
    }

    static int rowInPage(TableModel table, Dialect dialect) {
        return PAGE_OVERHEAD
                + (table.key().isEmpty() ? HIDDEN_ROW_ID : 0)
                + nullFlags(table)
                + sum(table.columns(), column -> inPage(column, dialect));
    }

    static int key(List<Field> columns) {
        // An array has been refused already, for another reason.
        return sum(columns, column -> column.type().isArray() ? 0 : greatestSize(column));
    }

    static int definition(TableModel table) {
        return DEFINITION_HEADER
                + sum(
                        table.columns(),
                        column -> DEFINITION_PER_COLUMN + column.column().getBytes(StandardCharsets.UTF_8).length);
    }

    private static int inRow(Field column) {
        if (column.type().isArray() || isLongText(column)) {
            return BLOB_IN_ROW;
        }
        int size = greatestSize(column);
        return column.type() != ColumnType.TEXT ? size : size + (size > LONGEST_WITH_ONE_LENGTH_BYTE ? 2 : 1);
    }

    private static int inPage(Field column, Dialect dialect) {
        int size = greatestSize(column);
        if (column.type() != ColumnType.TEXT && !column.type().isArray()) {
            return size;
        } else if (dialect == Dialect.MYSQL) {
            return 1 + Math.min(size, MYSQL_MOST_KEPT_IN_PAGE);
        }
        return 1 + (size > LONGEST_WITH_ONE_LENGTH_BYTE ? MARIADB_OFF_PAGE_POINTER : size);
    }

    private static boolean isLongText(Field column) {
        return column.type() == ColumnType.TEXT && column.length().orElse(Integer.MAX_VALUE) > LONGEST_VARCHAR;
    }

    private static int greatestSize(Field column) {
        return switch (column.type()) {
            case BOOLEAN, BYTE -> 1;
            case SHORT -> 2;
            case DATE -> 3;
            case INT, FLOAT -> 4;
            case TIME -> 6;
            case LONG, DOUBLE, DURATION, DATE_TIME, INSTANT -> 8;
            case UUID -> 36;
            case DECIMAL -> packed(column.precision() - column.scale()) + packed(column.scale());
            case TEXT, BYTES, FLOAT_ARRAY, DOUBLE_ARRAY ->
                BYTES_PER_CHARACTER * column.length().orElse(LONGEST_VARCHAR + 1);
        };
    }

    /** Nine digits take four bytes, and the rest one for every two. */
    private static int packed(int digits) {
        return digits / 9 * 4 + (digits % 9 + 1) / 2;
    }

    private static int nullFlags(TableModel table) {
        return (table.columns().size() - table.key().size() + Byte.SIZE - 1) / Byte.SIZE;
    }

    private static int sum(List<Field> columns, ToIntFunction<Field> size) {
        return (int) Math.min(
                Integer.MAX_VALUE, columns.stream().mapToLong(size::applyAsInt).sum());
    }
}
