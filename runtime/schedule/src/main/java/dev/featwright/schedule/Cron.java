package dev.featwright.schedule;

import com.cronutils.model.definition.CronDefinition;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The readings of a wall clock that an expression matches. It knows no zones. */
final class Cron {

    private static final int LONGEST = 1000;

    private static final Map<String, String> NICKNAMES = Map.of(
            "@hourly", "0 * * * *",
            "@daily", "0 0 * * *",
            "@midnight", "0 0 * * *",
            "@weekly", "0 0 * * 0",
            "@monthly", "0 0 1 * *",
            "@yearly", "0 0 1 1 *",
            "@annually", "0 0 1 1 *");

    /** A crontab's fields, with the second before them. */
    private static final CronDefinition DEFINITION = CronDefinitionBuilder.defineCron()
            .withSeconds()
            .withStrictRange()
            .and()
            .withMinutes()
            .withStrictRange()
            .and()
            .withHours()
            .withStrictRange()
            .and()
            .withDayOfMonth()
            .withStrictRange()
            .and()
            .withMonth()
            .withStrictRange()
            .and()
            .withDayOfWeek()
            .withValidRange(0, 7)
            .withMondayDoWValue(1)
            .withIntMapping(7, 0)
            .withStrictRange()
            .and()
            .instance();

    private static final List<String> FIELDS = List.of(
            "second (0-59)",
            "minute (0-59)",
            "hour (0-23)",
            "day of the month (1-31)",
            "month (1-12, or JAN-DEC)",
            "day of the week (0-7, or SUN-SAT)");

    private static final int HOUR = 2;
    private static final int WEEKDAY = 5;

    /** The library reads more, such as several expressions in one. */
    private static final Pattern ITEM = Pattern.compile("(\\*|(\\d{1,2}|[A-Z]{3})(-(\\d{1,2}|[A-Z]{3}))?)(/\\d{1,2})?");

    private static final ZonedDateTime SOME_MIDNIGHT =
            LocalDateTime.of(2000, 1, 1, 0, 0).atZone(ZoneOffset.UTC);

    private final ExecutionTime times;
    private final boolean inEveryHour;

    private Cron(ExecutionTime times, boolean inEveryHour) {
        this.times = times;
        this.inEveryHour = inEveryHour;
    }

    static Cron parse(String expression) {
        if (expression.length() > LONGEST) {
            throw new IllegalArgumentException("A cron expression has at most " + LONGEST + " characters.");
        }
        try {
            List<String> fields = fieldsOf(expression);
            List<ExecutionTime> alone = IntStream.range(0, FIELDS.size())
                    .mapToObj(at -> alone(at, fields.get(at)))
                    .toList();
            ExecutionTime times = timesOf(fields);
            if (times.nextExecution(SOME_MIDNIGHT).isEmpty()) {
                throw new IllegalArgumentException("None of its months has such a day.");
            }
            return new Cron(
                    times,
                    IntStream.range(0, 24)
                            .mapToObj(SOME_MIDNIGHT::withHour)
                            .allMatch(hour ->
                                    alone.get(HOUR).nextExecution(hour).equals(Optional.of(hour.plusSeconds(1)))));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("\"" + expression + "\" is no cron expression. " + e.getMessage(), e);
        }
    }

    boolean isInEveryHour() {
        return inEveryHour;
    }

    /** Asked in UTC, since the library drops a time that a zone's clocks skip. */
    LocalDateTime after(LocalDateTime time) {
        return times.nextExecution(time.truncatedTo(ChronoUnit.SECONDS).atZone(ZoneOffset.UTC))
                .orElseThrow(() -> new IllegalArgumentException("No time is known after " + time + "."))
                .toLocalDateTime();
    }

    /** One field with all others open, since the library's messages name no field. */
    private static ExecutionTime alone(int at, String text) {
        String complaint =
                "\"" + text + "\" is no " + FIELDS.get(at) + ". A field is *, a value, a rising range such as"
                        + " 1-5, a step such as */2, or a list of those with commas.";
        if (!Stream.of(text.split(",", -1)).allMatch(ITEM.asMatchPredicate())) {
            throw new IllegalArgumentException(complaint);
        }
        List<String> fields = new ArrayList<>(Collections.nCopies(FIELDS.size(), "*"));
        fields.set(at, text);
        try {
            return timesOf(fields);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(complaint, e);
        }
    }

    private static ExecutionTime timesOf(List<String> fields) {
        // The library takes SUN for 7, from which no range rises.
        String text = fields.get(WEEKDAY).replaceAll("SUN-(?!SUN|7)", "0-");
        return ExecutionTime.forCron(
                new CronParser(DEFINITION).parse(String.join(" ", fields.subList(0, WEEKDAY)) + " " + text));
    }

    private static List<String> fieldsOf(String expression) {
        String text = expression.strip().toLowerCase(Locale.ROOT);
        if (text.startsWith("@") && !NICKNAMES.containsKey(text)) {
            throw new IllegalArgumentException("The nicknames are "
                    + String.join(", ", NICKNAMES.keySet().stream().sorted().toList()) + ".");
        }
        List<String> fields = new ArrayList<>(List.of(
                NICKNAMES.getOrDefault(text, text).toUpperCase(Locale.ROOT).split("\\s+", -1)));
        if (fields.size() == 5) {
            fields.add(0, "0");
        }
        if (fields.size() != FIELDS.size()) {
            throw new IllegalArgumentException("Give five fields: minute, hour, day of the month, month and day of the"
                    + " week, as in \"30 2 * * MON-FRI\". A sixth, before them, is the second.");
        }
        return fields;
    }
}
