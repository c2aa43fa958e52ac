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

    // A reason is a constraint's name in some dialects, so it must fit 63 bytes.
    private static final String REFUSAL = "a fact lacks its key or time, or has an unreadable value";
    private static final String TOO_LONG = "a dense set spans too many periods: look for a wrong date";

    private final FactSetSpec spec;
    private final Syntax syntax;
    private final Source source;
    private final Table table;
    private final List<Table> checks = new ArrayList<>();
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
        if (syntax.refusal(REFUSAL).isEmpty()) {
            addChecks(steps);
        }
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

    /** For a dialect in which no expression can refuse a fact. */
    private void addChecks(Steps steps) {
        addCheck(steps, "bad = 1 OR " + PERIOD + " IS NULL", REFUSAL);
        if (spec.dense()) {
            long most = spec.periods().grain().mostDensePeriods();
            addCheck(
                    steps,
                    "%1$s <= (SELECT MAX(%1$s) FROM %2$s) - %3$s".formatted(PERIOD, table.sql(), most),
                    TOO_LONG);
        }
    }

    private void addCheck(Steps steps, String wrong, String reason) {
        Table check = steps.work("check");
        String count = "SELECT COUNT(*) FROM " + table.sql() + " WHERE " + wrong;
        steps.add(check, List.of(table), syntax.requireNone(check, count, reason));
        checks.add(check);
    }

    Table table() {
        return table;
    }

    /** The steps that fail on bad facts. All results must wait for them. */
    List<Table> checks() {
        return checks.isEmpty() ? List.of(table) : checks;
    }

    /** What follows FROM. It has no rows unless the checks have passed, since some clients go on after an error. */
    String checked() {
        return table.sql()
                + checks.stream().map(check -> " CROSS JOIN " + check.sql()).collect(joining());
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
