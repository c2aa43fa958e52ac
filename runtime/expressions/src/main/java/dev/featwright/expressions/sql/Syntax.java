package dev.featwright.expressions.sql;

import dev.featwright.expressions.catalog.Identifiers;
import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.TimeType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How one database spells what a script needs. The defaults are standard SQL, or what most have. */
abstract class Syntax {

    static final String EPOCH = "DATE '1970-01-01'";

    /** Statements for the start of a session. */
    List<String> setup() {
        return List.of();
    }

    /** Whether the whole script is one transaction. */
    boolean isAtomic() {
        return false;
    }

    /** A name as the database's catalogue will hold it. */
    String stored(String name) {
        return name;
    }

    String quote(String name) {
        return '"' + stored(name).replace("\"", "\"\"") + '"';
    }

    String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    String textType() {
        return "TEXT";
    }

    String asDouble(String value) {
        return "CAST(" + value + " AS DOUBLE)";
    }

    String asWhole(String value) {
        return "CAST(" + value + " AS BIGINT)";
    }

    /** NULL where the divisor is 0. */
    String divide(String dividend, String divisor) {
        return "(" + dividend + " / NULLIF(" + divisor + ", 0))";
    }

    /** A feature that is a number, as it is stored. */
    String storedNumber(String value) {
        return asDouble(value);
    }

    /** Text that compares and orders by code point, whatever collation it had. */
    abstract String exactText(String value);

    /** The same, for a column that will be indexed. */
    String exactKey(String value) {
        return exactText(value);
    }

    /** The same, for one of many columns in a wide row. */
    String wideText(String value) {
        return value;
    }

    /** A source's number. If it is no number, the result is an error or NULL. */
    String readNumber(String value) {
        return asDouble(value);
    }

    /** A source's flag, as a condition. */
    String readFlag(String value) {
        return "CAST(" + value + " AS BOOLEAN)";
    }

    /** The seconds from 1970 to a source's time, rounded down, whatever the session's zone. */
    abstract String readEpochSecond(String value, TimeType type);

    /** The date so many days or months after the start of 1970, or the local time so many hours after it. */
    abstract String afterEpoch(Grain.Unit unit, String count);

    abstract String instant(String epochSecond);

    /** The {@code YEAR} or the {@code MONTH} of a date. */
    String datePart(String part, String date) {
        return "EXTRACT(" + part + " FROM " + date + ")";
    }

    String greatest(String one, String other) {
        return "GREATEST(" + one + ", " + other + ")";
    }

    String least(String one, String other) {
        return "LEAST(" + one + ", " + other + ")";
    }

    /** A query of the columns and {@code period_no}, for each number from a span's {@code first_no} to its {@code last_no}. */
    String everyPeriod(String columns, String spans) {
        return """
                WITH RECURSIVE every_period AS (
                  SELECT %1$s, first_no AS period_no, last_no FROM %2$s
                  UNION ALL
                  SELECT %1$s, period_no + 1, last_no FROM every_period WHERE period_no < last_no)
                SELECT %1$s, period_no FROM every_period""".formatted(columns, spans);
    }

    /** A column that repeats its row for each number of a range, where a join on a range cannot use an index. */
    Optional<String> eachOf(String first, String last) {
        return Optional.empty();
    }

    /** A table whose column {@code seq} counts from 0, where an index serves only a join by equality. */
    Optional<String> counting(Table beside, int rows) {
        return Optional.empty();
    }

    /** An expression that fails its query, showing the reason, where there is one. */
    Optional<String> refusal(String reason) {
        return Optional.empty();
    }

    String drop(Table table) {
        return "DROP TABLE IF EXISTS " + table.sql();
    }

    /** @param definition columns in brackets, or {@code AS} and a query */
    List<String> replace(Table table, String definition) {
        return List.of(drop(table), "CREATE TABLE " + table.sql() + " " + definition);
    }

    /** What makes a new table quick to join on some columns. */
    List<String> index(Table table, String columns) {
        return List.of();
    }

    /** Statements that give the table one row if a query's count is 0, and otherwise fail, showing the reason. */
    List<String> requireNone(Table table, String count, String reason) {
        List<String> statements =
                new ArrayList<>(replace(table, "(found BIGINT, CONSTRAINT " + quote(reason) + " CHECK (found = 0))"));
        statements.add("INSERT INTO " + table.sql() + " " + count);
        return statements;
    }

    final String floorDivide(String value, int divisor) {
        return divisor == 1 ? value : asWhole("FLOOR(" + asDouble(value) + " / " + divisor + ")");
    }

    final String indexName(Table table) {
        return quote(Identifiers.join(table.name(), "__key"));
    }

    static String backticked(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    /** For literals in which a backslash starts an escape. */
    static String backslashed(String text) {
        return "'"
                + text.replace("\\", "\\\\")
                        .replace("'", "\\'")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r") + "'";
    }
}
