package dev.featwright.processor.read.query;

import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Dialect;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A column's declared type.
 *
 * @param name as the schema spells it, in lower case
 * @param bits how wide a Java integer must be for every value, or 0
 */
public record SqlType(String name, Family family, int bits) {

    /** The runtime's families, by which it decides whether a column can fill a component. */
    public enum Family {
        ANY(""),
        TEXT("text varchar char character nchar nvarchar tinytext mediumtext longtext clob enum json jsonb"),
        BOOLEAN("boolean bool"),
        INTEGER("tinyint smallint int2 smallserial mediumint int integer int4 serial bigint int8 bigserial year"),
        DECIMAL("decimal numeric dec"),
        REAL("real float float4 float8 double"),
        BYTES("bytea blob tinyblob mediumblob longblob binary varbinary"),
        UUID("uuid"),
        DATE("date"),
        TIME("time"),
        TIMESTAMP("timestamp timestamptz datetime"),
        INTERVAL("interval");

        private final String names;

        Family(String names) {
            this.names = " " + names + " ";
        }
    }

    public static final SqlType UNKNOWN = new SqlType("", Family.ANY, 0);

    public static SqlType named(String name, boolean unsigned) {
        Family family = Stream.of(Family.values())
                .filter(candidate -> candidate.names.contains(" " + name + " "))
                .findFirst()
                .orElse(Family.ANY);
        int bits = switch (name) {
            case "tinyint" -> 8;
            case "smallint", "int2", "smallserial" -> 16;
            case "mediumint" -> 24;
            case "int", "integer", "int4", "serial" -> 32;
            case "bigint", "int8", "bigserial" -> 64;
            default -> 0;
        };
        return new SqlType(unsigned ? name + " unsigned" : name, family, unsigned && bits > 0 ? bits + 1 : bits);
    }

    /** Whether some value of the column can become the type, on one of the dialects. */
    public boolean canFill(ColumnType type, Set<Dialect> dialects) {
        return canFillOnAServer(type) || (dialects.contains(Dialect.SQLITE) && canFillOnSqlite(type));
    }

    /** Whether the column holds integers that are too large for the type. None is wider than a long. */
    public boolean overflows(ColumnType type) {
        return switch (type) {
            case BYTE -> bits > Byte.SIZE;
            case SHORT -> bits > Short.SIZE;
            case INT -> bits > Integer.SIZE;
            default -> false;
        };
    }

    private boolean canFillOnAServer(ColumnType type) {
        if (isOneOf(Family.ANY, Family.TEXT)) {
            return family == Family.ANY || type != ColumnType.BYTES;
        }
        return switch (type) {
            case TEXT -> true;
            case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL ->
                isOneOf(Family.BOOLEAN, Family.INTEGER, Family.DECIMAL, Family.REAL);
            case UUID -> isOneOf(Family.UUID, Family.BYTES);
            case BYTES, FLOAT_ARRAY, DOUBLE_ARRAY -> family == Family.BYTES;
            case DATE, DATE_TIME, INSTANT -> isOneOf(Family.DATE, Family.TIMESTAMP);
            case TIME -> family == Family.TIME;
            case DURATION -> isOneOf(Family.INTERVAL, Family.TIME, Family.INTEGER);
        };
    }

    /** SQLite has no type for times: they may be milliseconds, in a column of either name. */
    private boolean canFillOnSqlite(ColumnType type) {
        return type == ColumnType.LONG
                ? isOneOf(Family.DATE, Family.TIMESTAMP, Family.INTERVAL)
                : (type.isDated() || type == ColumnType.DURATION) && isOneOf(Family.INTEGER, Family.DECIMAL);
    }

    private boolean isOneOf(Family... families) {
        return List.of(families).contains(family);
    }
}
