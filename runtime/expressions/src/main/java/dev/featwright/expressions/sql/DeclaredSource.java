package dev.featwright.expressions.sql;

import dev.featwright.expressions.spec.Field;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The user's table name or query.
 *
 * @param rewritten the fields that Java changes after it has read their columns
 */
record DeclaredSource(String text, Set<String> rewritten) implements Source {

    private static final String NAME_PART = "(?:\"[^\"]+\"|`[^`]+`|[\\p{L}\\p{N}_$]+)";
    private static final Pattern TABLE = Pattern.compile("(?:" + NAME_PART + "\\.)*(" + NAME_PART + ")");
    private static final Pattern TOKEN =
            Pattern.compile("(--[^\\n]*+|/\\*.*?\\*/)|'[^']*+'|\"[^\"]*+\"|`[^`]*+`|\\S", Pattern.DOTALL);

    @Override
    public Optional<String> leadingColumn(Field field) {
        return field.column();
    }

    @Override
    public Optional<String> valueColumn(Field field) {
        return field.column().filter(column -> !rewritten.contains(field.name()));
    }

    /** A query is kept as it was written, but for a semicolon at its end. */
    @Override
    public String relation() {
        if (TABLE.matcher(text.strip()).matches()) {
            return text.strip();
        }
        int end = text.length();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            if (token.group(1) == null) {
                end = token.group().equals(";") ? token.start() : text.length();
            }
        }
        return "(\n" + text.substring(0, end) + "\n)";
    }

    /** Whether it is a table of this name, in any schema. */
    boolean isTable(String name) {
        Matcher table = TABLE.matcher(text.strip());
        return table.matches() && table.group(1).replaceAll("[\"`]", "").equalsIgnoreCase(name);
    }
}
