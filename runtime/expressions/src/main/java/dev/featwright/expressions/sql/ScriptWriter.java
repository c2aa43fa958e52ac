package dev.featwright.expressions.sql;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.catalog.FeatureTable;
import dev.featwright.expressions.catalog.Series;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.time.Grain;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the steps of a script in order, and writes those that fill the feature tables. */
final class ScriptWriter {

    private final Catalog catalog;
    private final Steps steps;
    private final Syntax syntax;
    private final Source source;
    private final OptionalLong completeThrough;
    private final PeriodsSql periods;

    ScriptWriter(Catalog catalog, Steps steps, Source source, OptionalLong completeThrough) {
        this.catalog = catalog;
        this.steps = steps;
        this.syntax = steps.syntax();
        this.source = source;
        this.completeThrough = completeThrough;
        this.periods = new PeriodsSql(catalog.spec().periods(), syntax);
    }

    /** The set's tables and their dictionary. */
    void writeTables() {
        FactsTable facts = new FactsTable(catalog.spec(), steps, source, periods, seriesIn(catalog.tables()));
        RowsTable rows = new RowsTable(catalog, steps, facts, completeThrough);
        List<Table> results = new ArrayList<>();
        for (List<FeatureTable> part : catalog.tables().stream()
                .collect(Collectors.groupingBy(FeatureTable::part, TreeMap::new, Collectors.toList()))
                .values()) {
            Table series = SeriesTable.create(steps, facts, rows, seriesIn(part));
            for (FeatureTable table : part) {
                results.add(writeFeatures(table.suffix(), table.features(), Feature::column, rows, series));
            }
        }
        DictionaryTable.create(catalog, steps, results);
    }

    /** One table however wide, in which the features have their full names. */
    Table writeTogether(List<Feature> features) {
        List<Series> series = seriesOf(features.stream());
        FactsTable facts = new FactsTable(catalog.spec(), steps, source, periods, series);
        RowsTable rows = new RowsTable(catalog, steps, facts, completeThrough);
        return writeFeatures("", features, Feature::name, rows, SeriesTable.create(steps, facts, rows, series));
    }

    private Table writeFeatures(
            String suffix, List<Feature> features, Function<Feature, String> naming, RowsTable rows, Table series) {
        List<String> names = catalog.spec().leadingColumns().stream()
                .map(field -> syntax.quote(field.name()))
                .toList();
        List<String> values = Sql.with(Sql.qualified("g", rows.key()), periods.start("g." + FactsTable.PERIOD));
        List<String> leading = IntStream.range(0, names.size())
                .mapToObj(at -> values.get(at) + " AS " + names.get(at))
                .toList();
        List<Output> outputs = features.stream()
                .map(feature -> new Output(
                        syntax.quote(naming.apply(feature)),
                        feature.formula(),
                        "m." + syntax.quote(feature.series().column()),
                        value -> typed(feature.type(), value)))
                .toList();
        Table table = steps.result(suffix);
        new GroupQuery(steps, rows, series, outputs).into(table, leading, rows.onlyStored("g"), names);
        return table;
    }

    private String typed(FeatureType type, String value) {
        return switch (type) {
            case NUMBER -> syntax.storedNumber(value);
            case FLAG -> "(" + value + " <> 0)";
            case DATE -> syntax.afterEpoch(Grain.Unit.DAY, syntax.asWhole(value));
            case CATEGORY -> syntax.wideText(value);
        };
    }

    private static List<Series> seriesIn(List<FeatureTable> tables) {
        return seriesOf(tables.stream().flatMap(table -> table.features().stream()));
    }

    private static List<Series> seriesOf(Stream<Feature> features) {
        return features.map(Feature::series).distinct().toList();
    }
}
