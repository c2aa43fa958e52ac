package dev.featwright.expressions.sql;

import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.TimeType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

final class SnowflakeSyntax extends Syntax {

    @Override
    String stored(String name) {
        return name.toUpperCase(Locale.ROOT);
    }

    /** Snowflake's command-line clients fill in their variables inside literals too. */
    @Override
    String literal(String text) {
        return backslashed(text).replace("&", "\\x26").replace("<%", "<\\x25");
    }

    @Override
    String exactText(String value) {
        return "COLLATE(CAST(" + value + " AS VARCHAR), 'utf8')";
    }

    @Override
    String readEpochSecond(String value, TimeType type) {
        return "DATE_PART(EPOCH_SECOND, " + (type == TimeType.INSTANT ? value : "CAST(" + value + " AS TIMESTAMP_NTZ)")
                + ")";
    }

    @Override
    String afterEpoch(Grain.Unit unit, String count) {
        String start = unit == Grain.Unit.HOUR ? "CAST(" + EPOCH + " AS TIMESTAMP_NTZ)" : EPOCH;
        return "DATEADD(" + unit + ", " + count + ", " + start + ")";
    }

    @Override
    String instant(String epochSecond) {
        return "TO_TIMESTAMP_LTZ(" + epochSecond + ", 0)";
    }

    @Override
    String everyPeriod(String columns, String spans) {
        return "SELECT " + columns + ", " + asWhole("numbers.value") + " AS period_no FROM " + spans
                + ", LATERAL FLATTEN(INPUT => ARRAY_GENERATE_RANGE(first_no, last_no + 1)) numbers";
    }

    @Override
    List<String> replace(Table table, String definition) {
        return List.of("CREATE OR REPLACE TABLE " + table.sql() + " " + definition);
    }

    /** NOT NULL is the constraint that every kind of table enforces, and its error names the column. */
    @Override
    List<String> requireNone(Table table, String count, String reason) {
        List<String> statements = new ArrayList<>(replace(table, "(" + quote(reason) + " BIGINT NOT NULL)"));
        statements.add("INSERT INTO " + table.sql() + " SELECT CASE WHEN (" + count + ") = 0 THEN 0 END");
        return statements;
    }
}
