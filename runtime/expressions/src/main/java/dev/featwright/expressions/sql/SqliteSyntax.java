package dev.featwright.expressions.sql;

import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.TimeType;
import java.util.List;

/** A column may hold any type and a cast never fails, so what cannot be read is made NULL, which a script refuses. */
final class SqliteSyntax extends Syntax {

    @Override
    String asDouble(String value) {
        return "CAST(" + value + " AS REAL)";
    }

    @Override
    String exactText(String value) {
        return "CAST(" + value + " AS TEXT) COLLATE BINARY";
    }

    @Override
    String readNumber(String value) {
        return "CASE WHEN CAST(%1$s AS NUMERIC) = %1$s THEN %2$s END".formatted(value, asDouble(value));
    }

    @Override
    String readFlag(String value) {
        return readNumber(value) + " <> 0";
    }

    /**
     * An integer is the driver's milliseconds, unless it is so small that it is more likely seconds. SQLite takes 30 February
     * for a day in March, and older versions round 23:59:59.9999 into the next day, so the fraction is cut off.
     */
    @Override
    String readEpochSecond(String value, TimeType type) {
        return ("CASE WHEN typeof(%1$s) = 'integer' AND (%1$s = 0 OR ABS(%1$s) > 10000000000) THEN %2$s"
                        + " WHEN date(substr(%1$s, 1, 10), '+0 days') = substr(%1$s, 1, 10) THEN unixepoch("
                        + "CASE WHEN substr(%1$s, 20, 1) = '.' THEN substr(%1$s, 1, 19) || ltrim(substr(%1$s, 21), '0123456789')"
                        + " ELSE %1$s END) END")
                .formatted(value, floorDivide(value, 1000));
    }

    @Override
    String afterEpoch(Grain.Unit unit, String count) {
        String function = unit == Grain.Unit.HOUR ? "datetime" : "date";
        return asText("%s('1970-01-01', (%s) || ' %s')".formatted(function, count, unit));
    }

    @Override
    String instant(String epochSecond) {
        return asText("datetime(" + epochSecond + ", 'unixepoch')");
    }

    @Override
    String datePart(String part, String date) {
        return asWhole("strftime('" + (part.equals("YEAR") ? "%Y" : "%m") + "', " + date + ")");
    }

    @Override
    String greatest(String one, String other) {
        return "MAX(" + one + ", " + other + ")";
    }

    @Override
    String least(String one, String other) {
        return "MIN(" + one + ", " + other + ")";
    }

    /** A name without a schema would also be found in an attached database. */
    @Override
    String drop(Table table) {
        return "DROP TABLE IF EXISTS " + (table.qualifier().isEmpty() ? "main." : "") + table.sql();
    }

    @Override
    List<String> index(Table table, String columns) {
        return List.of("CREATE INDEX " + table.qualifier() + indexName(table) + " ON " + quote(table.name()) + " ("
                + columns + ")");
    }

    /** Without a cast, a column that a query creates has no type. */
    private static String asText(String value) {
        return "CAST(" + value + " AS TEXT)";
    }
}
