package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.ValueType;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as text. What it writes is what SQL's own date functions write, and sorts in time order. */
public final class TimeText {

    private static final DateTimeFormatter DATE_AND_TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendPattern("['T'][' ']")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .optionalStart()
            .appendPattern("[' ']")
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final String CANONICAL = "0000-00-00 00:00:00.000000";
    private static final Pattern CLOCK = Pattern.compile("(-?)(\\d+):(\\d\\d):(\\d\\d(?:\\.\\d{1,9})?)");
    private static final Pattern MICROSECONDS = Pattern.compile("-?\\d{1,18}");

    private TimeText() {}

    /** {@code 2024-05-01}, {@code 10:00:00} or {@code 2024-05-01 10:00:00}, with six decimals where any are needed. */
    public static String format(ValueType type, long value) {
        StringBuilder text = new StringBuilder(26);
        if (type == ValueType.DATE) {
            return LocalDate.ofEpochDay(value).toString();
        }
        if (type != ValueType.TIME) {
            text.append(LocalDate.ofEpochDay(Math.floorDiv(value, Micros.PER_DAY)))
                    .append(' ');
        }
        return appendClock(text, Math.floorMod(value, Micros.PER_DAY));
    }

    /** A duration as {@code -26:03:04.500000}. */
    public static String formatDuration(long micros) {
        return appendClock(new StringBuilder(micros < 0 ? "-" : ""), Math.abs(micros));
    }

    /** A date, with an optional time and offset, as a time in UTC. */
    static LocalDateTime parseUtc(String text) {
        if (isCanonical(text)) {
            return LocalDateTime.of(
                    number(text, 0, 4),
                    number(text, 5, 7),
                    number(text, 8, 10),
                    number(text, 11, 13),
                    number(text, 14, 16),
                    number(text, 17, 19),
                    number(text, 20, 26) * 1000);
        }
        TemporalAccessor parsed = DATE_AND_TIME.parse(text);
        LocalTime time = parsed.query(TemporalQueries.localTime());
        ZoneOffset offset = parsed.query(TemporalQueries.offset());
        LocalDateTime local = LocalDate.from(parsed).atTime(time == null ? LocalTime.MIDNIGHT : time);
        return offset == null ? local : local.minusSeconds(offset.getTotalSeconds());
    }

    /** Whether it is spelled as {@link #format} spells it, which a formatter takes ten times as long to read. */
    private static boolean isCanonical(String text) {
        boolean fits = text.length() == 10 || text.length() == 19 || text.length() == CANONICAL.length();
        for (int at = 0; fits && at < text.length(); at++) {
            char found = text.charAt(at);
            fits = CANONICAL.charAt(at) == '0' ? found >= '0' && found <= '9' : found == CANONICAL.charAt(at);
        }
        return fits;
    }

    /** Zero past the end of the text. */
    private static int number(String text, int start, int end) {
        int number = 0;
        for (int at = start; at < Math.min(end, text.length()); at++) {
            number = number * 10 + text.charAt(at) - '0';
        }
        return number;
    }

    /** Microseconds, {@code H:MM:SS} or ISO 8601. */
    static Duration parseDuration(String text) {
        if (MICROSECONDS.matcher(text).matches()) {
            return Micros.toDuration(Long.parseLong(text));
        }
        Matcher clock = CLOCK.matcher(text);
        return Duration.parse(clock.matches() ? clock.replaceFirst("$1PT$2H$3M$4S") : text);
    }

    private static String appendClock(StringBuilder text, long micros) {
        long seconds = micros / Micros.PER_SECOND;
        pad(text, seconds / 3600, 10).append(':');
        pad(text, seconds / 60 % 60, 10).append(':');
        pad(text, seconds % 60, 10);
        if (micros % Micros.PER_SECOND != 0) {
            pad(text.append('.'), micros % Micros.PER_SECOND, 100_000);
        }
        return text.toString();
    }

    private static StringBuilder pad(StringBuilder text, long value, long firstPlace) {
        for (long place = firstPlace; place > 1 && value < place; place /= 10) {
            text.append('0');
        }
        return text.append(value);
    }
}
