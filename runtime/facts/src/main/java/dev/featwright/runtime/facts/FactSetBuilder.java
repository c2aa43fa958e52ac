package dev.featwright.runtime.facts;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.catalog.Expansion;
import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.spi.Codec;
import dev.featwright.runtime.spi.DefinitionBuilder;
import dev.featwright.runtime.spi.Formula;
import dev.featwright.runtime.spi.SqlTemplates;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a {@code @FactSet} declares, for generated code. It makes one definition for the facts and one for the stored rows. */
public final class FactSetBuilder<R, F, K> {

    private final DefinitionBuilder<R, F, K> facts;
    private final DefinitionBuilder<R, F, K> stored;
    private @Nullable FactSetSpec spec;

    FactSetBuilder(Class<R> rowType, Class<F> featuresType, Class<K> keyType) {
        this.facts =
                FeatureSetDefinition.builder(rowType, featuresType, keyType).ofFacts();
        this.stored = FeatureSetDefinition.builder(rowType, featuresType, keyType);
    }

    /** The version of the contract between generated code and the runtime. */
    public FactSetBuilder<R, F, K> contract(int number) {
        stored.contract(number);
        return this;
    }

    /** The set's first table. */
    public FactSetBuilder<R, F, K> table(String name) {
        return both(builder -> builder.table(name));
    }

    /** The record's Javadoc. */
    public FactSetBuilder<R, F, K> describedAs(String text) {
        stored.describedAs(text);
        return this;
    }

    /** The record's components. */
    public FactSetBuilder<R, F, K> inputs(Column... columns) {
        return both(builder -> builder.inputs(columns));
    }

    /** The columns that name an entity. */
    public FactSetBuilder<R, F, K> key(Column... columns) {
        return both(builder -> builder.key(columns));
    }

    /** As the source has it. */
    public FactSetBuilder<R, F, K> time(Column column) {
        facts.eventTime(column);
        return this;
    }

    /** Adds measures and categories, in the order in which they are written. */
    public FactSetBuilder<R, F, K> values(Formula... formulas) {
        facts.features(formulas);
        return this;
    }

    /** For each dialect that of the feature tables, of the entities and of the dictionary. */
    public FactSetBuilder<R, F, K> sql(SqlTemplates... templates) {
        stored.sql(templates);
        return this;
    }

    /** What the features are made from. */
    public FactSetBuilder<R, F, K> spec(FactSetSpec declared) {
        spec = declared;
        declared.source().ifPresent(source -> both(builder -> builder.source(source)));
        return this;
    }

    /** Lists the features, and places them in tables. */
    public FactSetDefinition<R, F, K> build(FactCodec<R, F, K> codec) {
        Catalog catalog = Expansion.of(Objects.requireNonNull(spec, "spec")).orElseThrow();
        Codec<R, F, K> rows = new RowCodec<>(codec, catalog);
        ValueType period =
                ValueType.valueOf(catalog.spec().periods().startType().name());
        stored.eventTime(Column.of(facts.eventTime().orElseThrow().name(), period))
                .features(
                        catalog.features().stream().map(FactSetBuilder::formula).toArray(Formula[]::new))
                .aggregation(new CatalogAggregation<>(catalog, facts.build(rows)));
        return new FactSetDefinition<>(stored.build(rows), catalog);
    }

    private static Formula formula(Feature feature) {
        ValueType type = switch (feature.type()) {
            case NUMBER -> ValueType.DOUBLE;
            case FLAG -> ValueType.BOOLEAN;
            case DATE -> ValueType.DATE;
            case CATEGORY -> ValueType.TEXT;
        };
        return Formula.of("", Column.of(feature.column(), type)).describedAs(feature.name());
    }

    private FactSetBuilder<R, F, K> both(Consumer<DefinitionBuilder<R, F, K>> change) {
        change.accept(facts);
        change.accept(stored);
        return this;
    }
}
