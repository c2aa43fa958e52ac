package dev.featwright.samples.retail.file;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a date with a time of day.
 *
 * @param order null if the user did not name one
 */
record Times(@Nullable DateOrder order) {

    private static final Pattern DATE_AND_TIME = Pattern.compile(
            "(.+?)(?:T|,? +)(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,]0+)?)? *(?:([AP])M)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.](\\d{1,2})[-/.](\\d{1,2})");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d{1,2})([-/.])(\\d{1,2})\\2(\\d{4})");
    private static final DateTimeFormatter NAMED_MONTH = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[d MMMM uuuu][d MMM uuuu][d-MMM-uuuu][MMMM d[,] uuuu][MMM d[,] uuuu]")
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);
    private static final String NOT_A_TIME =
            "is not a date and time such as 2011-12-09 12:50, with a four-digit year and no time zone";

    /** Throws an {@link IllegalArgumentException} that gives the cause. */
    LocalDateTime read(String text) {
        Matcher parts = DATE_AND_TIME.matcher(text.replace('\u202f', ' ').replace('\u00a0', ' '));
        if (!parts.matches()) {
            throw new IllegalArgumentException(NOT_A_TIME);
        }
        try {
            return date(parts.group(1))
                    .atTime(hour(parts), number(parts, 3), parts.group(4) == null ? 0 : number(parts, 4));
        } catch (DateTimeException e) {
            throw new IllegalArgumentException(NOT_A_TIME, e);
        }
    }

    private static int hour(Matcher time) {
        int hour = number(time, 2);
        if (time.group(5) == null) {
            return hour;
        }
        if (hour > 12) {
            throw new IllegalArgumentException("has AM or PM after an hour above 12");
        }
        return hour % 12 + (time.group(5).equalsIgnoreCase("P") ? 12 : 0);
    }

    private LocalDate date(String text) {
        Matcher date = YEAR_FIRST.matcher(text);
        if (date.matches()) {
            return LocalDate.of(number(date, 1), number(date, 2), number(date, 3));
        }
        date = YEAR_LAST.matcher(text);
        if (!date.matches()) {
            return LocalDate.parse(text, NAMED_MONTH);
        }
        int first = number(date, 1);
        int second = number(date, 3);
        return dayIsFirst(first, second, date.group(2))
                ? LocalDate.of(number(date, 4), second, first)
                : LocalDate.of(number(date, 4), first, second);
    }

    private boolean dayIsFirst(int first, int second, String divider) {
        if (order != null) {
            return order == DateOrder.DMY;
        }
        // Wherever dates have dots, the day comes first.
        if (divider.equals(".") || first > 12 || first == second) {
            return true;
        }
        if (second > 12) {
            return false;
        }
        throw new IllegalArgumentException("could start with the day or the month. Give --date-order dmy or mdy");
    }

    private static int number(Matcher parts, int group) {
        return Integer.parseInt(parts.group(group));
    }
}
