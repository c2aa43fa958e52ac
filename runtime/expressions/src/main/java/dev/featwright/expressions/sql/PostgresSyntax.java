package dev.featwright.expressions.sql;

import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.TimeType;
import java.util.List;
import java.util.stream.Stream;

final class PostgresSyntax extends Syntax {

    /** Compiling a query of a thousand aggregates takes far longer than running it. */
    @Override
    List<String> setup() {
        return List.of("SET client_encoding = 'UTF8'", "SET jit = off");
    }

    /** By default psql goes on after an error, and then the transaction keeps the earlier tables. */
    @Override
    boolean isAtomic() {
        return true;
    }

    /** What a backslash means in a plain literal depends on a setting. */
    @Override
    String literal(String text) {
        return text.contains("\\") ? "E" + super.literal(text.replace("\\", "\\\\")) : super.literal(text);
    }

    @Override
    String asDouble(String value) {
        return "CAST(" + value + " AS DOUBLE PRECISION)";
    }

    @Override
    String exactText(String value) {
        return "CAST(" + value + " AS TEXT) COLLATE \"C\"";
    }

    @Override
    String readEpochSecond(String value, TimeType type) {
        return asWhole("FLOOR(EXTRACT(EPOCH FROM " + value + "))");
    }

    @Override
    String afterEpoch(Grain.Unit unit, String count) {
        String time = "(" + EPOCH + " + (" + count + ") * INTERVAL '1 " + unit + "')";
        return unit == Grain.Unit.HOUR ? time : "CAST(" + time + " AS DATE)";
    }

    @Override
    String instant(String epochSecond) {
        return "to_timestamp(" + epochSecond + ")";
    }

    @Override
    String everyPeriod(String columns, String spans) {
        return "SELECT " + columns + ", generate_series(first_no, last_no) AS period_no FROM " + spans;
    }

    /** A name without a schema is created in the first of the search path, but dropped in any that has it. */
    @Override
    List<String> replace(Table table, String definition) {
        return table.qualifier().isEmpty()
                ? Stream.concat(
                                Stream.of("CREATE TABLE IF NOT EXISTS " + table.sql() + " ()"),
                                super.replace(table, definition).stream())
                        .toList()
                : super.replace(table, definition);
    }

    @Override
    List<String> index(Table table, String columns) {
        return List.of(
                "CREATE INDEX " + indexName(table) + " ON " + table.sql() + " (" + columns + ")",
                "ANALYZE " + table.sql());
    }
}
