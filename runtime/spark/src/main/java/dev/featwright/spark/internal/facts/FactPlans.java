package dev.featwright.spark.internal.facts;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.sql.SparkQuery;
import dev.featwright.spark.internal.set.SetHandle;
import java.util.List;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Java computes each fact's measures and categories, and the exported SQL aggregates them. */
public final class FactPlans {
    private FactPlans() {}

    /** The key, the period, and the features of these names, or all if there are none. */
    public static Dataset<Row> of(Catalog catalog, SetHandle<?> set, Dataset<?> source, List<String> names) {
        MeasuredFacts facts = new MeasuredFacts(set, source);
        String view = "featwright_" + UUID.randomUUID().toString().replace("-", "");
        String query = SparkQuery.of(catalog, chosen(catalog, names), view, facts.completeThrough());
        SparkSession session = source.sparkSession();
        // Spark resolves a query at once, so its plan outlives the view.
        facts.shared().createOrReplaceTempView(view);
        try {
            return session.sql(query);
        } finally {
            session.catalog().dropTempView(view);
        }
    }

    private static List<Feature> chosen(Catalog catalog, List<String> names) {
        if (names.isEmpty()) {
            return catalog.features();
        }
        return names.stream()
                .distinct()
                .map(name -> catalog.features().get(catalog.placeOf(name)))
                .toList();
    }
}
