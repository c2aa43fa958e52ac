package dev.featwright.spark.internal.set;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Schema;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Iterators;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** A set's computation as a step of a lazy plan. */
public final class Computations {

    private Computations() {}

    /** The columns of the generated features record. */
    public static Dataset<Row> features(SetHandle<?> set, Dataset<?> rows) {
        FeatureSetDefinition<?, ?, ?> definition = set.definition();
        if (definition.aggregation().isPresent()) {
            throw new IllegalArgumentException(definition.rowType().getSimpleName()
                    + " is a fact set, whose features are not computed row by row.");
        }
        return of(set, rows, definition.columns());
    }

    /** @param out the leading columns of a working row */
    public static Dataset<Row> of(SetHandle<?> set, Dataset<?> rows, Schema out) {
        return BatchPlans.map(rows, set.definition().perRow().inputs(), out, batches -> {
            // An empty partition need not load a model.
            if (!batches.hasNext()) {
                return batches;
            }
            return Iterators.map(batches, set.open()::compute);
        });
    }
}
