package dev.featwright.spark.internal.set;

import dev.featwright.runtime.data.Schema;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Iterators;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** A set's computation as a step of a lazy plan. */
public final class Computations {

    private Computations() {}

    /** Gives the columns {@code out}, which are the leading ones of a working row. */
    public static Dataset<Row> of(SetHandle<?> set, Dataset<?> rows, Schema out) {
        return BatchPlans.map(rows, set.definition().perRow().inputs(), out, batches -> {
            // An empty partition need not load a model.
            if (!batches.hasNext()) {
                return batches;
            }
            return Iterators.map(batches, set.computation());
        });
    }
}
