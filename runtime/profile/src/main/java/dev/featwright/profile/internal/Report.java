package dev.featwright.profile.internal;

import dev.featwright.profile.ColumnProfile;
import dev.featwright.profile.ColumnProfile.Quartiles;
import dev.featwright.profile.ColumnProfile.Range;
import dev.featwright.profile.ColumnProfile.Subject;
import dev.featwright.profile.TableProfile;
import dev.featwright.profile.Value;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.value.Literals;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A profile as a table for people, with a line for each column. */
public final class Report {

    private static final int MOST_LINES = 200;

    private static final int VALUES_SHOWN = 3;
    private static final int LONGEST_VALUE = 24;

    private record Heading(String title, boolean leftAligned, Function<ColumnProfile, Optional<String>> cell) {}

    private static final List<Heading> HEADINGS = List.of(
            new Heading("column", true, column -> Optional.of(column.name() + subject(column))),
            new Heading("count", false, column -> Optional.of(count(column.count()))),
            new Heading("nulls", false, column -> Optional.of(count(column.nulls()))),
            new Heading(
                    "distinct", false, column -> column.distinct().map(all -> mark(all.exact(), count(all.count())))),
            new Heading("mean", false, column -> column.mean().map(Value::brief)),
            new Heading("std dev", false, column -> column.standardDeviation().map(Value::brief)),
            new Heading(
                    "min", false, column -> column.range().map(Range::minimum).map(Value::brief)),
            quartile("25%", Quartiles::lower),
            quartile("50%", Quartiles::median),
            quartile("75%", Quartiles::upper),
            new Heading(
                    "max", false, column -> column.range().map(Range::maximum).map(Value::brief)),
            new Heading("most frequent", true, Report::frequent));

    private Report() {}

    public static String of(TableProfile table) {
        List<ColumnProfile> shown = table.columns().stream().limit(MOST_LINES).toList();
        List<List<String>> columns = HEADINGS.stream()
                .filter(heading -> shown.stream().map(heading.cell()).anyMatch(Optional::isPresent))
                .map(heading -> aligned(heading, shown))
                .toList();
        String lines = IntStream.rangeClosed(0, shown.size())
                .mapToObj(line -> columns.stream()
                        .map(cells -> cells.get(line))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .collect(Collectors.joining("\n", "", "\n"));
        int more = table.columns().size() - shown.size();
        return count(table.rows()) + (table.rows() == 1 ? " row" : " rows")
                + (shown.stream().allMatch(Report::isExact) ? "" : " (~ marks an estimate)") + "\n" + lines
                + (more == 0 ? "" : "and " + count(more) + " more columns\n");
    }

    private static List<String> aligned(Heading heading, List<ColumnProfile> columns) {
        List<String> cells = new ArrayList<>(List.of(heading.title()));
        columns.forEach(column -> cells.add(heading.cell().apply(column).orElse("")));
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        cells.replaceAll(cell -> String.format("%" + (heading.leftAligned() ? -width : width) + "s", cell));
        return cells;
    }

    private static Heading quartile(String title, Function<Quartiles, Value> which) {
        return new Heading(
                title,
                false,
                column -> column.quartiles()
                        .map(all -> mark(all.exact(), which.apply(all).brief())));
    }

    private static String subject(ColumnProfile column) {
        boolean hasFigures = column.mean().isPresent()
                || column.range().isPresent()
                || column.quartiles().isPresent();
        return column.subject() == Subject.VALUE || !hasFigures
                ? ""
                : " (" + column.subject().name().toLowerCase(Locale.ROOT) + ")";
    }

    private static Optional<String> frequent(ColumnProfile column) {
        ValueType type = column.column().type();
        return column.frequentValues()
                .filter(any -> type == ValueType.TEXT || type == ValueType.UUID)
                .map(all -> all.values().stream()
                        .limit(VALUES_SHOWN)
                        .map(each -> Literals.of(Cells.shortened(each.value(), LONGEST_VALUE)) + " "
                                + mark(all.exact(), count(each.count())))
                        .collect(Collectors.joining(", ")));
    }

    private static boolean isExact(ColumnProfile column) {
        return column.distinct().map(ColumnProfile.Distinct::exact).orElse(true)
                && column.quartiles().map(Quartiles::exact).orElse(true)
                && column.frequentValues()
                        .map(ColumnProfile.FrequentValues::exact)
                        .orElse(true);
    }

    private static String mark(boolean exact, String figure) {
        return exact ? figure : "~" + figure;
    }

    private static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }
}
