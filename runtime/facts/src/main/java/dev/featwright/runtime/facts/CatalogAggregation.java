package dev.featwright.runtime.facts;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.catalog.Cell;
import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.catalog.FeatureTable;
import dev.featwright.expressions.catalog.Identifiers;
import dev.featwright.expressions.catalog.Series;
import dev.featwright.expressions.internal.pass.Horizon;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.time.Periods;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.facts.internal.EntityStages;
import dev.featwright.runtime.internal.run.FactStages;
import dev.featwright.runtime.spi.Aggregation;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A catalogue of features, as the pipeline asks about it. */
final class CatalogAggregation<R> implements Aggregation<R> {

    /** Raised whenever a formula comes to give other values, so that stored rows are computed again. */
    private static final int FORMULAS = 1;

    private final Catalog catalog;
    private final FeatureSetDefinition<R, ?, ?> facts;
    private final List<Part> parts = new ArrayList<>();
    private final String[] suffixes;

    CatalogAggregation(Catalog catalog, FeatureSetDefinition<R, ?, ?> facts) {
        this.catalog = catalog;
        this.facts = facts;
        this.suffixes = new String[catalog.features().size()];
        // The set's own table lists its rows, even where patterns leave it no feature.
        parts.add(new Part(UnaryOperator.identity(), List.of()));
        for (FeatureTable table : catalog.tables()) {
            Part part = new Part(
                    table::name,
                    table.features().stream()
                            .map(Feature::name)
                            .map(catalog::indexOf)
                            .toList());
            part.features().forEach(feature -> suffixes[feature] = table.suffix());
            if (table.suffix().isEmpty()) {
                parts.set(0, part);
            } else {
                parts.add(part);
            }
        }
    }

    @Override
    public FeatureSetDefinition<R, ?, ?> facts() {
        return facts;
    }

    @Override
    public List<Part> parts() {
        return Collections.unmodifiableList(parts);
    }

    @Override
    public String dictionaryName(String table) {
        return Identifiers.join(table, Catalog.DICTIONARY_SUFFIX);
    }

    @Override
    public String featureName(int feature) {
        return catalog.features().get(feature).name();
    }

    @Override
    public String typeName(int feature) {
        return catalog.features().get(feature).type().name();
    }

    @Override
    public Origin origin(int index) {
        Feature feature = catalog.features().get(index);
        Series series = feature.series();
        Stream<? extends Series> parents = feature.transform().isPresent() ? Stream.of(series) : series.cells();
        return new Origin(
                Explanations.of(feature, catalog.spec().periods().grain()),
                fields(series).toList(),
                parents.map(parent -> catalog.indexOf(parent.name()))
                        .filter(parent -> parent >= 0 && parent != index)
                        .toList(),
                feature.isLabel());
    }

    private static Stream<String> fields(Series series) {
        return Stream.concat(Stream.of(series.measure().field()), series.categories())
                .map(Field::name);
    }

    /** A name does not show how its categories are spelled. A feature that has moved must be filled in its new table. */
    @Override
    public String describe(int index, Map<String, String> values) {
        Feature feature = catalog.features().get(index);
        Series series = feature.series();
        Periods periods = catalog.spec().periods();
        Stream<Object> own = Stream.of(
                FORMULAS,
                feature.name(),
                feature.type(),
                suffixes[index],
                periods.timeType(),
                periods.grain(),
                periods.zone().normalized(),
                catalog.spec().dense());
        Stream<String> code = fields(series).map(values::get);
        Stream<String> spellings =
                series.cells().flatMap(cell -> cell.choices().stream()).map(Cell.Choice::value);
        return Stream.concat(own, Stream.concat(code, spellings))
                .map(String::valueOf)
                .collect(Collectors.joining("\n"));
    }

    @Override
    public Calendar calendar() {
        return new FactCalendar(catalog.spec().periods());
    }

    @Override
    public boolean isDense() {
        return catalog.spec().dense();
    }

    @Override
    public long lastMomentOf(Temporal time) {
        return FactTimes.lastMomentOf(time, catalog.spec().periods());
    }

    @Override
    public Pass open(long newestTime, OptionalLong completeThrough) {
        return new BatchPass(catalog, facts, Horizon.of(catalog.spec().periods(), newestTime, completeThrough));
    }

    @Override
    public FactStages stages() {
        return new EntityStages();
    }
}
