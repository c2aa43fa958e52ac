package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.data.ValueType;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** The Java types that go with SQL's. */
final class SqlTypes {

    /** What a SQLite column may turn out to hold, narrowest first. */
    static final List<ValueType> OF_ANY_VALUE = List.of(
            ValueType.LONG,
            ValueType.DOUBLE,
            ValueType.DECIMAL,
            ValueType.DATE,
            ValueType.DATE_TIME,
            ValueType.UUID,
            ValueType.BYTES,
            ValueType.TEXT);

    private SqlTypes() {}

    /** Whether a value alone speaks for a type. Text such as "007" is no number, and a number is no time. */
    static boolean isNatural(Object value, ValueType type) {
        return switch (type) {
            case LONG -> value instanceof Long;
            case DOUBLE, DECIMAL -> value instanceof Number;
            case DATE -> value instanceof String text && text.length() == "2024-05-01".length();
            case DATE_TIME, UUID -> value instanceof String;
            default -> true;
        };
    }

    /** In the order to try them. */
    static List<ValueType> suggestedBy(ResultSetMetaData columns, int index, boolean dynamic) throws SQLException {
        String name = columns.getColumnTypeName(index).toLowerCase(Locale.ROOT);
        if (dynamic) {
            // The driver calls a column NUMERIC that has no declared type and starts with NULL.
            return name.equals("numeric") ? List.of() : byName(name);
        }
        return switch (name) {
            case "uuid" -> List.of(ValueType.UUID);
            case "timestamptz" -> List.of(ValueType.INSTANT);
            case "year" -> List.of(ValueType.INT);
            case "_float4" -> List.of(ValueType.FLOAT_ARRAY);
            case "_float8", "_int2", "_int4", "_int8", "_numeric" -> List.of(ValueType.DOUBLE_ARRAY);
            case "money" -> List.of(ValueType.TEXT);
            default -> byCode(codeOf(columns, index));
        };
    }

    /** MySQL's is a number. PostgreSQL's is text, whose binary digits would pass for decimal ones. */
    static List<ValueType> ofBitString(boolean isInteger) {
        return isInteger ? List.of(ValueType.INT, ValueType.LONG, ValueType.DECIMAL) : List.of(ValueType.TEXT);
    }

    /** JDBC's FLOAT has 64 bits, but Hive gives that code to its 32. */
    private static int codeOf(ResultSetMetaData columns, int index) throws SQLException {
        int code = columns.getColumnType(index);
        return code == Types.FLOAT && Float.class.getName().equals(columns.getColumnClassName(index))
                ? Types.REAL
                : code;
    }

    private static List<ValueType> byCode(int code) {
        return switch (code) {
            case Types.BIT, Types.BOOLEAN -> List.of(ValueType.BOOLEAN, ValueType.INT);
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER -> List.of(ValueType.INT, ValueType.LONG);
            case Types.BIGINT -> List.of(ValueType.LONG, ValueType.DECIMAL);
            case Types.REAL -> List.of(ValueType.FLOAT);
            case Types.FLOAT, Types.DOUBLE -> List.of(ValueType.DOUBLE);
            case Types.NUMERIC, Types.DECIMAL -> List.of(ValueType.DECIMAL);
            case Types.DATE -> List.of(ValueType.DATE);
            case Types.TIME -> List.of(ValueType.TIME, ValueType.DURATION);
            case Types.TIMESTAMP_WITH_TIMEZONE -> List.of(ValueType.INSTANT);
            case Types.TIMESTAMP -> List.of(ValueType.DATE_TIME);
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> List.of(ValueType.BYTES);
            default -> List.of(ValueType.TEXT);
        };
    }

    /** Only what SQLite's values cannot show by themselves. */
    private static List<ValueType> byName(String name) {
        return switch (name) {
            case "bool", "boolean" -> List.of(ValueType.BOOLEAN);
            case "decimal" -> List.of(ValueType.DECIMAL);
            case "real", "float", "double" -> List.of(ValueType.DOUBLE);
            case "date" -> List.of(ValueType.DATE, ValueType.DATE_TIME);
            case "datetime", "timestamp" -> List.of(ValueType.DATE_TIME);
            case "time" -> List.of(ValueType.TIME);
            default -> List.of();
        };
    }
}
