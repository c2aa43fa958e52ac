package dev.featwright.conformance.support;

import dev.featwright.runtime.spi.SqlTemplates;
import dev.featwright.runtime.spi.Template;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns SQL with placeholders into patterns for what it may become. */
final class SqlPatterns {

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");
    private static final Pattern STATEMENT =
            Pattern.compile("(SELECT|WITH|INSERT|COPY|UPDATE|MERGE|DELETE|CREATE|ALTER|DROP)\\b");
    private static final String NAME = "(?:(?:\"[^\"]*+\")++|(?:`[^`]*+`)++|\\w++)";
    private static final String TABLE = NAME + "(?:\\." + NAME + ")?";
    private static final String MARKS = "[?(][?(), ]*";

    /** Each takes no more than it has to, or {@code DELETE FROM {table}} would let any DELETE through. */
    private static final Map<String, String> FILLINGS = Map.of(
            "table",
            TABLE,
            "events",
            TABLE,
            "stamps",
            "[-\\d, ]+",
            "since",
            "[-\\d:. ]+",
            "name",
            NAME,
            "index",
            NAME,
            "schema",
            "(?:" + NAME + "\\.)?",
            "source",
            "(?:" + TABLE + "|\\(.*\\))",
            "rows",
            MARKS,
            "keys",
            MARKS);

    private SqlPatterns() {}

    static Pattern fixed(String text) {
        return Pattern.compile(regex(text, FILLINGS), Pattern.DOTALL);
    }

    static boolean isOnlyAPlaceholder(String text) {
        return PLACEHOLDER.matcher(text).matches();
    }

    /** Any one statement of a feature set, with any of that set's clauses after it. */
    static Pattern generated(SqlTemplates sql) {
        Map<String, String> fillings = new HashMap<>(FILLINGS);
        fillings.put(
                "column",
                sql.get(Template.CREATE_TABLE)
                        .lines()
                        .skip(1)
                        .map(line -> Pattern.quote(line.strip().replaceFirst(",$", "")))
                        .collect(Collectors.joining("|", "(?:", ")")));
        StringJoiner statements = new StringJoiner("|", "(?:", ")");
        StringJoiner clauses = new StringJoiner("|", "(?:\n(?:", "))*").setEmptyValue("");
        sql.templates().forEach((template, text) -> {
            for (String part :
                    template == Template.CREATE_INDEXES ? text.lines().toList() : List.of(text)) {
                String regex = template == Template.UPDATE || template == Template.SELECT
                        ? withOptionalLines(part, fillings)
                        : regex(part, fillings);
                (STATEMENT.matcher(part).lookingAt() ? statements : clauses).add(regex);
            }
        });
        return Pattern.compile(statements.toString() + clauses, Pattern.DOTALL);
    }

    /** The lines that stand for one column may be left out. */
    private static String withOptionalLines(String text, Map<String, String> fillings) {
        return text.lines()
                .map(line -> line.startsWith("  ") && line.endsWith(",")
                        ? "(?:" + regex(line, fillings) + "\n)?+"
                        : regex(line, fillings) + "\n??")
                .collect(Collectors.joining());
    }

    private static String regex(String text, Map<String, String> fillings) {
        StringBuilder regex = new StringBuilder();
        int done = 0;
        for (Matcher found = PLACEHOLDER.matcher(text); found.find(); done = found.end()) {
            String name = found.group(1);
            regex.append(Pattern.quote(text.substring(done, found.start())))
                    .append(fillings.getOrDefault(name, filling(name)));
        }
        return regex.append(Pattern.quote(text.substring(done))).toString();
    }

    private static String filling(String placeholder) {
        return switch (placeholder.split("\\.", -1)[0]) {
            case "s" -> "s\\." + NAME;
            case "first", "last" -> "\\?";
            case "least", "greatest", "limit" -> "-?\\d+";
            default -> ".*?";
        };
    }
}
