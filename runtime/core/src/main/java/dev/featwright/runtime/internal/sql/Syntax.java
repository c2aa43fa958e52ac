package dev.featwright.runtime.internal.sql;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * How a database spells names, literals and comments.
 *
 * @param unquoted what becomes of a name that is written without quotes
 * @param comparable the form in which two column names are the same column
 * @param opaque matches a literal or a quoted name
 * @param lineComment matches a comment that runs to the end of its line
 * @param commentDepth how deep block comments nest
 */
public record Syntax(
        char quoteMark,
        UnaryOperator<String> unquoted,
        UnaryOperator<String> comparable,
        Pattern opaque,
        Pattern lineComment,
        int commentDepth) {

    public String quote(String name) {
        String mark = String.valueOf(quoteMark);
        return mark + name.replace(mark, mark + mark) + mark;
    }

    public String quote(TableName table) {
        return qualifier(table) + quote(table.name());
    }

    public String quoteAll(List<String> names) {
        return names.stream().map(this::quote).collect(Collectors.joining(", "));
    }

    /** The table's schema and a dot, or nothing. */
    public String qualifier(TableName table) {
        return table.schema() == null ? "" : quote(table.schema()) + ".";
    }

    public boolean sameColumn(String left, String right) {
        return comparable.apply(left).equals(comparable.apply(right));
    }

    public static String lowerCase(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
