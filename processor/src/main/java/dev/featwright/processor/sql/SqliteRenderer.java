package dev.featwright.processor.sql;

import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** In SQLite a source's column may hold values of any type, so keys are cast before they are compared. */
final class SqliteRenderer extends SqlRenderer {

    private static final String JULIAN_DAY =
            "iif(typeof(%1$s) = 'integer', julianday(%1$s / 1000.0, 'unixepoch'), julianday(%1$s))";

    /** Orders the times within one millisecond, which have the same Julian day. */
    private static final String FRACTION_OF_SECOND =
            "iif(typeof(%1$s) = 'integer', (%1$s %% 1000 + 1000) %% 1000 / 1000.0, "
                    + "CAST(substr(%1$s, instr(%1$s || '.', '.')) AS REAL))";

    /** Long decimals that round to one double go by the number of their whole digits, and then by the digits. */
    private static final String DECIMAL_ORDER = "CAST(%1$s AS REAL), sign(%1$s + 0) * instr(%1$s || '.', '.'), "
            + "iif(%1$s + 0 > 0, %1$s || '', NULL), %1$s || '' DESC";

    @Override
    String columnType(Field field, boolean inKey) {
        return switch (field.type()) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, DURATION -> "INTEGER";
            case FLOAT, DOUBLE -> "REAL";
            case TEXT, UUID, DATE, TIME, DATE_TIME, INSTANT -> "TEXT";
            case BYTES, FLOAT_ARRAY, DOUBLE_ARRAY -> "BLOB";
            // Under any numeric type SQLite would round a long decimal, even one given as text.
            case DECIMAL -> "";
        };
    }

    @Override
    String asStored(Field key, String value) {
        return switch (key.type()) {
            case TEXT, DATE, TIME, DATE_TIME, INSTANT -> "CAST(" + value + " AS TEXT) COLLATE BINARY";
            case UUID -> "lower(" + value + ")";
            // The plus sign drops the source's affinity, which would round the stored key.
            case DECIMAL -> "+" + value;
            default -> value;
        };
    }

    @Override
    String order(Field key, String value) {
        return switch (key.type()) {
            case BYTE, SHORT, INT, LONG -> "CAST(" + value + " AS INTEGER)";
            case DECIMAL -> DECIMAL_ORDER.formatted(value);
            case UUID -> "lower(replace(iif(typeof(%1$s) = 'blob', hex(%1$s), %1$s), '-', ''))".formatted(value);
            case DATE -> JULIAN_DAY.formatted(value);
            case TIME, DATE_TIME, INSTANT -> (JULIAN_DAY + ",\n  " + FRACTION_OF_SECOND).formatted(value);
            default -> asStored(key, value);
        };
    }

    @Override
    String storedOrder(Field key) {
        return key.type() == ColumnType.DECIMAL ? order(key, stored(key)) : stored(key);
    }

    /** SQLite compares times only to the millisecond. Ties, and what it cannot read, go on to be checked in Java. */
    @Override
    String isAfter(Field key, String greatest) {
        String value = source(key);
        if (key.type().isTemporal()) {
            return "coalesce(\n  " + JULIAN_DAY.formatted(value) + "\n    >= julianday(" + greatest + "),\n  " + value
                    + " IS NOT NULL)";
        }
        return key.type() == ColumnType.UUID
                ? order(key, value) + "\n  > replace(" + greatest + ", '-', '')"
                : super.isAfter(key, greatest);
    }

    /** Two spellings of a time are known to be one only where neither has digits past the millisecond. */
    @Override
    String isNewer(Field updatedAt) {
        if (!updatedAt.type().isDated()) {
            return super.isNewer(updatedAt);
        }
        String value = source(updatedAt);
        String stored = stored(updatedAt);
        return value + " <> " + stored + " AND replace(" + value + ", 'T', ' ') <> " + stored + " AND (\n  "
                + JULIAN_DAY.formatted(value)
                + "\n    <> julianday(" + stored + ")" + "\n  OR " + value + " GLOB '*.[0-9][0-9][0-9][0-9]*' OR "
                + stored + " GLOB '*.???*[1-9]*')";
    }

    @Override
    String isNotOlder(Field updatedAt) {
        return updatedAt.type().isDated() ? "TRUE" : super.isNotOlder(updatedAt);
    }

    /** The first test can use an index, whether the column holds text or numbers. The second is exact. */
    @Override
    String isSince(Field clock) {
        if (!clock.type().isDated()) {
            return "(%1$s >= {since} OR %1$s >= '') AND CAST(%1$s AS INTEGER) >= {since}".formatted(source(clock));
        }
        String value = source(clock);
        return "(" + value + " >= date('{since}', '-1 day') OR " + value
                + " BETWEEN unixepoch('{since}') * 1000 AND 9e18)\n" + "AND (" + JULIAN_DAY.formatted(value)
                + "\n  >= julianday('{since}')) IS NOT FALSE";
    }

    /** Only a row id is taken for an integer, and a test for NULL would make SQLite scan the table. */
    @Override
    String isOutsideSpan(Field key) {
        return source(key) + " < {least} OR " + source(key) + " > {greatest}";
    }

    /** A join searches the table for each row. The limit keeps the order, which makes it one pass over both. */
    @Override
    Optional<String> isNewByMerge(Field key, String table) {
        return Optional.of(source(key) + " IN (\n  SELECT " + source(key) + " FROM {source} AS s\n  EXCEPT SELECT "
                + stored(key) + " FROM " + table + " AS f\n  ORDER BY 1 LIMIT -1)");
    }

    @Override
    Map<Template, String> deltaClauses(List<Field> key, Optional<Field> updatedAt, String whereNew) {
        return Map.of(Template.ORDER_FOR_JOIN, "ORDER BY " + join(key, this::source, ", "));
    }

    /** Reading a cell takes two calls to the driver, and binding one takes one. */
    @Override
    Optional<String> whereDifferent(List<Field> values) {
        Function<Field, String> differs = field -> name(field) + " IS NOT excluded." + name(field)
                + (field.type() == ColumnType.TEXT ? " COLLATE BINARY" : "");
        return Optional.of("WHERE CASE\n" + join(values, field -> "  WHEN " + differs.apply(field) + " THEN 1\n", "")
                + "  WHEN " + isStale(name(SetModel.STAMP)) + " THEN 1\nEND");
    }

    /** Against a bare VALUES, SQLite scans the table. */
    @Override
    String keyRows() {
        return "SELECT * FROM (VALUES {keys})";
    }

    @Override
    String createIndex(List<Field> columns) {
        return "CREATE INDEX {schema}{index} ON {name} (" + join(columns, this::name, ", ") + ")";
    }
}
