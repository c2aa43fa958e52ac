package dev.featwright.expressions.sql;

import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import java.util.Optional;

class SparkSyntax extends Syntax {

    @Override
    String quote(String name) {
        return backticked(name);
    }

    /** Spark fills in its variables before it parses, inside literals too. */
    @Override
    String literal(String text) {
        return backslashed(text).replace("${", "$\\{");
    }

    @Override
    String textType() {
        return "STRING";
    }

    @Override
    String divide(String dividend, String divisor) {
        return "try_divide(" + dividend + ", " + divisor + ")";
    }

    /** Spark lets a double overflow. The remainder makes an infinity NaN, and leaves any other number as it is. */
    @Override
    String storedNumber(String value) {
        return "nanvl(" + asDouble(value) + " % " + asDouble("'Infinity'") + ", NULL)";
    }

    @Override
    String exactText(String value) {
        return "CAST(" + value + " AS STRING) COLLATE UTF8_BINARY";
    }

    /** A cast from a local time to an instant would use the session's zone. No period is shorter than an hour. */
    @Override
    String readEpochSecond(String value, TimeType type) {
        String midnight = asWhole("unix_date(CAST(" + value + " AS DATE))") + " * " + Periods.SECONDS_PER_DAY;
        return switch (type) {
            case DATE -> "(" + midnight + ")";
            case DATE_TIME -> "(" + midnight + " + hour(" + value + ") * " + Periods.SECONDS_PER_HOUR + ")";
            case INSTANT -> "unix_seconds(" + value + ")";
        };
    }

    @Override
    String afterEpoch(Grain.Unit unit, String count) {
        String whole = "CAST(" + count + " AS INT)";
        return switch (unit) {
            case HOUR -> "timestampadd(HOUR, " + whole + ", TIMESTAMP_NTZ '1970-01-01 00:00:00')";
            case DAY -> "date_from_unix_date(" + whole + ")";
            case MONTH -> "add_months(" + EPOCH + ", " + whole + ")";
        };
    }

    @Override
    String instant(String epochSecond) {
        return "timestamp_seconds(" + epochSecond + ")";
    }

    @Override
    String everyPeriod(String columns, String spans) {
        return "SELECT " + columns + ", explode(sequence(first_no, last_no)) AS period_no FROM " + spans;
    }

    @Override
    Optional<String> eachOf(String first, String last) {
        return Optional.of("explode(sequence(" + first + ", " + last + "))");
    }

    @Override
    Optional<String> refusal(String reason) {
        return Optional.of("raise_error(" + literal(reason) + ")");
    }
}
