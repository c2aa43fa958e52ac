package dev.featwright.expressions.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.featwright.expressions.catalog.Cell;
import dev.featwright.expressions.catalog.Distribution;
import dev.featwright.expressions.catalog.FeatureTable;
import dev.featwright.expressions.catalog.Ratio;
import dev.featwright.expressions.catalog.Series;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.spec.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Builds the work table with the cells, ratios and distributions of one part, which its operators read. */
final class SeriesTable {

    private final Steps steps;
    private final Syntax syntax;
    private final FactsTable facts;
    private final RowsTable rows;
    private final List<Table> joined = new ArrayList<>();
    private final Map<Series, String> columns = new HashMap<>();

    private SeriesTable(Steps steps, FactsTable facts, RowsTable rows) {
        this.steps = steps;
        this.syntax = steps.syntax();
        this.facts = facts;
        this.rows = rows;
    }

    static Table create(Steps steps, FactsTable facts, RowsTable rows, List<Series> series) {
        return new SeriesTable(steps, facts, rows).create(series);
    }

    private Table create(List<Series> series) {
        addCells(series.stream().flatMap(Series::cells).distinct().toList());
        series.stream()
                .filter(Distribution.class::isInstance)
                .map(Distribution.class::cast)
                .collect(Collectors.groupingBy(Distribution::field, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::addDistributions);
        List<String> selected = new ArrayList<>(Sql.qualified("t0", rows.identity()));
        series.forEach(one -> selected.add(value(one) + " AS " + name(one)));
        StringBuilder query =
                new StringBuilder(Sql.select(selected) + "FROM " + joined.get(0).sql() + " t0");
        for (int at = 1; at < joined.size(); at++) {
            query.append(
                    "\nJOIN " + joined.get(at).sql() + " t" + at + " ON " + Sql.equal("t" + at, "t0", rows.identity()));
        }
        Table table = steps.work("series");
        steps.create(table, joined, query.toString(), rows.identity());
        return table;
    }

    private String value(Series series) {
        return series instanceof Ratio ratio
                ? syntax.divide(value(ratio.numerator()), value(ratio.denominator()))
                : requireNonNull(columns.get(series));
    }

    /** With their divisors, the cells of one part can be too many for one table. */
    private void addCells(List<Cell> cells) {
        for (int start = 0; start < cells.size(); start += FeatureTable.MOST_COLUMNS) {
            List<Cell> chunk = cells.subList(start, Math.min(cells.size(), start + FeatureTable.MOST_COLUMNS));
            add(
                    chunk,
                    new GroupQuery(
                                    steps,
                                    rows,
                                    facts.table(),
                                    chunk.stream().map(this::output).toList())
                            .intoWork("cells"));
        }
    }

    private void addDistributions(Field field, List<Distribution> distributions) {
        List<Output> totals = distributions.stream()
                .map(Distribution::total)
                .distinct()
                .map(this::output)
                .toList();
        Map<String, String> finer = Map.of(FormulaSql.CATEGORY, "m." + facts.category(field));
        Table categories =
                new GroupQuery(steps, rows, facts.table(), finer, totals).intoWork("categories", FormulaSql.CATEGORY);
        List<Output> metrics = distributions.stream()
                .map(one -> new Output(
                        name(one),
                        one.metric().formula(),
                        "m." + name(one.total()),
                        one.type() == FeatureType.CATEGORY ? syntax::wideText : syntax::asDouble))
                .toList();
        add(distributions, new GroupQuery(steps, rows, categories, metrics).intoWork("metrics"));
    }

    private Output output(Cell cell) {
        String measure = "m." + facts.measure(cell.measure());
        String chosen = cell.choices().stream()
                .map(choice -> "m." + facts.category(choice.field()) + " = " + syntax.literal(choice.value()))
                .collect(joining(" AND "));
        String value = chosen.isEmpty() ? measure : "CASE WHEN " + chosen + " THEN " + measure + " END";
        return new Output(name(cell), cell.aggregate().formula(), value, syntax::asDouble);
    }

    private void add(List<? extends Series> held, Table table) {
        held.forEach(series -> columns.put(series, "t" + joined.size() + "." + name(series)));
        joined.add(table);
    }

    private String name(Series series) {
        return syntax.quote(series.column());
    }
}
