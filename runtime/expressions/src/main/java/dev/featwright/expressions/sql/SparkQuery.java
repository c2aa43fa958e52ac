package dev.featwright.expressions.sql;

import static java.util.stream.Collectors.joining;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.spec.Field;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The steps of the Spark script as one query, which creates nothing. It reads facts whose values Java has computed. */
public final class SparkQuery {
    /**
     * What the view must call the number of a fact's period. Spark copies a common table into each place that reads it, and
     * would plan and compile a zone's hundreds of offsets for each.
     */
    public static final String PERIOD_COLUMN = "period";

    private SparkQuery() {}

    /** What the view must call a part of the key, or the time. */
    public static String leadingColumn(String field) {
        return "leading_" + field;
    }

    /** What it must call a measure or a category, which may have the name of one of those. */
    public static String valueColumn(String field) {
        return "value_" + field;
    }

    /**
     * A query of the key, the period, and some features under their full names.
     *
     * @param view the name of the facts, which needs no quotes
     * @param completeThrough as for {@link SqlExport#completeThrough}
     */
    public static String of(Catalog catalog, List<Feature> features, String view, OptionalLong completeThrough) {
        Steps steps = new Steps(SqlDialect.SPARK.syntax(), List.of(), "features");
        Table result = new ScriptWriter(catalog, steps, new Computed(view), completeThrough).writeTogether(features);
        List<Steps.Query> queries = steps.queries();
        return queries.stream()
                .filter(query -> !query.table().equals(result))
                .map(query -> query.table().sql() + " AS (\n" + query.text() + "\n)")
                .collect(joining(
                        ",\n", "WITH\n", "\n" + queries.get(queries.size() - 1).text()));
    }

    private record Computed(String relation) implements Source {
        @Override
        public Optional<String> leadingColumn(Field field) {
            return Optional.of(SparkQuery.leadingColumn(field.name()));
        }

        @Override
        public Optional<String> valueColumn(Field field) {
            return Optional.of(SparkQuery.valueColumn(field.name()));
        }

        @Override
        public Optional<String> periodColumn() {
            return Optional.of(PERIOD_COLUMN);
        }
    }
}
