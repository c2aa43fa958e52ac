package dev.featwright.spark.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.expressions.catalog.Feature;
import dev.featwright.runtime.facts.FactSetDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import scala.jdk.javaapi.CollectionConverters;

/** The rows that a pipeline has stored, by key and period, to hold Spark's against. */
record FactRows(List<String> names, Map<List<Object>, List<Object>> rows) {

    static <F> FactRows of(
            FactSetDefinition<?, ?, ?> set,
            Stream<F> stored,
            Function<F, List<Object>> identity,
            BiFunction<F, String, Object> feature) {
        List<String> names =
                set.catalog().features().stream().map(Feature::name).toList();
        Map<List<Object>, List<Object>> rows = new HashMap<>();
        try (stored) {
            stored.forEach(row -> rows.put(
                    identity.apply(row),
                    names.stream().map(name -> feature.apply(row, name)).toList()));
        }
        return new FactRows(names, rows);
    }

    /** SQL adds in its own order, so numbers must agree to ten digits. */
    void assertSameAs(Dataset<Row> actual) {
        assertWithin(1e-10, actual);
    }

    void assertIdenticalTo(Dataset<Row> actual) {
        assertWithin(0, actual);
    }

    /** The same rows, types and NULLs. No feature may be NULL throughout. */
    private void assertWithin(double tolerance, Dataset<Row> actual) {
        int leading = actual.columns().length - names.size();
        List<Row> found = actual.collectAsList();
        Set<List<Object>> seen = new HashSet<>();
        Set<String> filled = new HashSet<>();
        List<String> differences = new ArrayList<>();
        for (Row row : found) {
            List<Object> cells = CollectionConverters.asJava(row.toSeq());
            List<Object> identity = List.copyOf(cells.subList(0, leading));
            List<Object> expected = rows.get(identity);
            assertThat(expected).as("the row %s", identity).isNotNull();
            seen.add(identity);
            for (int at = 0; at < names.size(); at++) {
                Object value = cells.get(leading + at);
                if (value != null) {
                    filled.add(names.get(at));
                }
                if (!agree(value, expected.get(at), tolerance) && differences.size() < 10) {
                    differences.add(identity + " " + names.get(at) + " is " + value + ", not " + expected.get(at));
                }
            }
        }
        assertThat(differences).isEmpty();
        assertThat(List.of(found.size(), seen.size())).containsOnly(rows.size());
        assertThat(filled).containsAll(names);
    }

    private static boolean agree(Object actual, Object expected, double tolerance) {
        return (actual instanceof Double one && expected instanceof Double other)
                ? Math.abs(one - other) <= tolerance * Math.max(1, Math.abs(other))
                : Objects.equals(actual, expected);
    }
}
