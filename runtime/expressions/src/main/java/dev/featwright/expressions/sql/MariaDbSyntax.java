package dev.featwright.expressions.sql;

import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.TimeType;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

final class MariaDbSyntax extends Syntax {

    /** The one that minds case, accents and trailing spaces. */
    private static final String EXACT = " COLLATE utf8mb4_nopad_bin";

    /**
     * A TIMESTAMP is read in the session's zone, a recursive query is by default cut off after 1,000 rounds, and outside
     * strict mode a bad number becomes 0.
     */
    private static final String SETTINGS = "SET STATEMENT time_zone = '+00:00', max_recursive_iterations = 4294967295,"
            + " sql_mode = CONCAT(@@sql_mode, ',STRICT_ALL_TABLES') FOR\n";

    private static final int LONGEST_KEY = 255;
    private static final int SHORTEST_LONGTEXT = 1 << 24;

    /** At the default isolation, a query that fills a table locks every fact that it reads. */
    @Override
    List<String> setup() {
        return List.of("SET NAMES utf8mb4", "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED");
    }

    @Override
    String quote(String name) {
        return backticked(name);
    }

    /** What a backslash means depends on the SQL mode, and the command-line client drops a carriage return. */
    @Override
    String literal(String text) {
        return text.contains("\\") || text.contains("\r")
                ? "_utf8mb4 X'" + HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8)) + "'"
                : super.literal(text);
    }

    @Override
    String textType() {
        return "TEXT" + EXACT;
    }

    @Override
    String asWhole(String value) {
        return "CAST(" + value + " AS SIGNED)";
    }

    @Override
    String exactText(String value) {
        return "CONVERT(" + value + " USING utf8mb4)" + EXACT;
    }

    @Override
    String exactKey(String value) {
        return text(value, LONGEST_KEY);
    }

    /** Short text is kept in the row, which has room for only a few dozen such columns. */
    @Override
    String wideText(String value) {
        return text(value, SHORTEST_LONGTEXT);
    }

    @Override
    String readFlag(String value) {
        return value + " <> 0";
    }

    @Override
    String readEpochSecond(String value, TimeType type) {
        return "(TO_SECONDS(" + value + ") - TO_SECONDS(" + EPOCH + "))";
    }

    @Override
    String afterEpoch(Grain.Unit unit, String count) {
        return "(" + EPOCH + " + INTERVAL (" + count + ") " + unit + ")";
    }

    @Override
    String instant(String epochSecond) {
        return "(" + EPOCH + " + INTERVAL (" + epochSecond + ") SECOND)";
    }

    @Override
    Optional<String> counting(Table beside, int rows) {
        return Optional.of(beside.qualifier() + "seq_0_to_" + (rows - 1));
    }

    @Override
    List<String> replace(Table table, String definition) {
        return List.of(SETTINGS + "CREATE OR REPLACE TABLE " + table.sql() + " " + definition);
    }

    @Override
    List<String> index(Table table, String columns) {
        return List.of("CREATE INDEX " + indexName(table) + " ON " + table.sql() + " (" + columns + ")");
    }

    private static String text(String value, int length) {
        return "CAST(" + value + " AS CHAR(" + length + ") CHARACTER SET utf8mb4)" + EXACT;
    }
}
