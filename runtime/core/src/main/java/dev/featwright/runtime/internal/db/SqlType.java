package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A type such as {@code timestamp(3) with time zone}, split into its words and its numbers. */
public record SqlType(String name, List<Integer> sizes) {

    private static final Pattern SIZES = Pattern.compile("\\((\\d{1,9}(?:,-?\\d{1,9})?)\\)");

    public static SqlType parse(String text) {
        Matcher sizes = SIZES.matcher(Syntax.lowerCase(text));
        List<Integer> numbers = sizes.find()
                ? Stream.of(sizes.group(1).split(",", -1)).map(Integer::valueOf).toList()
                : List.of();
        return new SqlType(sizes.replaceFirst(""), numbers);
    }

    public int size(int index, int otherwise) {
        return index < sizes.size() ? sizes.get(index) : otherwise;
    }

    /** For an integer type whose range is that of {@code widest}. */
    public static boolean holdsWhole(Column column, ValueType widest) {
        return column.type().isWhole() && column.type().compareTo(widest) <= 0;
    }

    public boolean holdsDecimal(Column column) {
        int scale = size(1, 0);
        return column.type() == ValueType.DECIMAL
                && (sizes.isEmpty()
                        || (scale >= column.scale() && sizes.get(0) - scale >= column.precision() - column.scale()));
    }

    public static boolean holdsText(Column column, long length) {
        return column.type() == ValueType.TEXT && column.length() <= length;
    }
}
