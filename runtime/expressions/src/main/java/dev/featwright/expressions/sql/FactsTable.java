package dev.featwright.expressions.sql;

import static java.util.stream.Collectors.joining;

import dev.featwright.expressions.catalog.Series;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Key;
import dev.featwright.expressions.spec.Measure;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The source, read once: exact keys and categories, period numbers, and measures as formulas take them. */
final class FactsTable {

    static final String PERIOD = "period_no";

    /** It is a constraint's name in some dialects, so it must fit 63 bytes. */
    private static final String REFUSAL = "a fact lacks its key or time, or has an unreadable value";

    private final FactSetSpec spec;
    private final Syntax syntax;
    private final Source source;
    private final Table table;
    private final Table check;
    private final List<String> key = new ArrayList<>();
    private final List<String> read = new ArrayList<>();
    private final List<String> kept = new ArrayList<>();
    private final List<String> unreadable = new ArrayList<>();

    /** Only the fields that the series need are read. */
    FactsTable(FactSetSpec spec, Steps steps, Source source, PeriodsSql periods, List<Series> series) {
        this.spec = spec;
        this.syntax = steps.syntax();
        this.table = steps.work("facts");
        this.source = source;
        spec.key().forEach(this::readKey);
        series.stream()
                .flatMap(Series::categories)
                .distinct()
                .forEach(field -> keep(category(field), syntax.exactText(column(field))));
        series.stream().map(Series::measure).distinct().forEach(this::readMeasure);
        String query = source.periodColumn().map(this::withGivenPeriods).orElseGet(() -> withPeriodsOfTimes(periods));
        steps.create(table, List.of(), query, Sql.with(key, PERIOD));
        this.check = syntax.refusal(REFUSAL).isPresent() ? table : addCheck(steps);
    }

    private String withGivenPeriods(String column) {
        return Sql.select(Sql.with(kept, PERIOD)) + "FROM " + reading("f." + syntax.quote(column) + " AS " + PERIOD);
    }

    private String withPeriodsOfTimes(PeriodsSql periods) {
        String second =
                syntax.readEpochSecond(leading(spec.time()), spec.periods().timeType()) + " AS epoch_second";
        String bad = unreadable.stream()
                .map(test -> " WHEN " + test + " THEN 1")
                .collect(joining("", "CASE", " ELSE 0 END AS bad"));
        String number = periods.number("shifted");
        String period = syntax.refusal(REFUSAL)
                .map(fail -> "COALESCE(CASE WHEN bad = 0 THEN " + number + " END, " + fail + ")")
                .orElse(number);
        return Sql.select(Sql.with(kept, period + " AS " + PERIOD, "bad")) + "FROM (SELECT s.*, "
                + periods.shifted("epoch_second") + " AS shifted FROM " + reading(second, bad) + ") t";
    }

    private String reading(String... more) {
        return "(\n" + Sql.select(Sql.with(read, more)) + "FROM " + source.relation() + " f\n) s";
    }

    private Table addCheck(Steps steps) {
        Table step = steps.work("check");
        String count = "SELECT COUNT(*) FROM " + table.sql() + " WHERE bad = 1 OR " + PERIOD + " IS NULL";
        steps.add(step, List.of(table), syntax.requireNone(step, count, REFUSAL));
        return step;
    }

    Table table() {
        return table;
    }

    /** The step that fails on a bad fact. All results must wait for it. */
    Table check() {
        return check;
    }

    /** The columns of the entity's key, here and in every work table. */
    List<String> key() {
        return key;
    }

    String category(Field field) {
        return "category" + (spec.categories().indexOf(field) + 1);
    }

    String measure(Measure measure) {
        return "measure" + (spec.measures().indexOf(measure) + 1);
    }

    private void readKey(Key part) {
        String name = "key" + (key.size() + 1);
        String value = leading(part.field());
        key.add(name);
        keep(name, part.text() ? syntax.exactKey(value) : value);
        unreadable.add(value + " IS NULL");
        if (part.text()) {
            // A key that was cut to fit an index would merge two entities.
            unreadable.add(syntax.exactKey(value) + " <> " + syntax.exactText(value));
        }
    }

    private void readMeasure(Measure measure) {
        String name = measure(measure);
        String value = column(measure.field());
        if (measure.kind() == MeasureKind.IDENTIFIER) {
            keep(name, syntax.exactText(value));
            return;
        }
        String number = switch (measure.kind().type()) {
            case FLAG ->
                syntax.asDouble("CASE WHEN %1$s THEN 1 WHEN NOT (%1$s) THEN 0 END".formatted(syntax.readFlag(value)));
            case DATE ->
                syntax.asDouble(
                        syntax.floorDivide(syntax.readEpochSecond(value, TimeType.DATE), Periods.SECONDS_PER_DAY));
            case NUMBER, CATEGORY -> syntax.readNumber(value);
        };
        read.add(number + " AS " + name);
        // NaN is greater than any number in SQL, so this makes it NULL along with the infinities.
        kept.add("CASE WHEN ABS(%1$s) <= %2$s THEN %1$s END AS %1$s".formatted(name, Double.MAX_VALUE));
        unreadable.add(value + " IS NOT NULL AND (" + number + ") IS NULL");
    }

    private void keep(String name, String value) {
        read.add(value + " AS " + name);
        kept.add(name);
    }

    private String leading(Field field) {
        return column(field, source.leadingColumn(field));
    }

    private String column(Field field) {
        return column(field, source.valueColumn(field));
    }

    private String column(Field field, Optional<String> name) {
        String found = name.orElseThrow(
                () -> new IllegalArgumentException(
                        spec.name() + " computes " + field.name()
                                + " in Java, which a script cannot do. Store it with a @FeatureSet first, and export from that table."));
        return "f." + syntax.quote(found);
    }
}
