package dev.featwright.spark;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.TransferException;
import dev.featwright.spark.internal.training.SetRows;
import dev.featwright.spark.internal.training.TrainingPlans;
import dev.featwright.training.internal.JoinSpec;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * A {@link TrainingSet} on Spark, with the same joins and the same rules. Immutable: each join returns a new one.
 */
public final class SparkTrainingSet {
    private final Dataset<?> spine;
    private final String timeColumn;
    private final List<TrainingPlans.Part> joins;

    SparkTrainingSet(Dataset<?> spine, String timeColumn, List<TrainingPlans.Part> joins) {
        this.spine = Objects.requireNonNull(spine);
        this.timeColumn = Objects.requireNonNull(timeColumn);
        this.joins = joins;
    }

    /** Takes the set's rows from a dataset, which has its key, its times and the chosen features. */
    public SparkTrainingSet join(Join join, Dataset<?> features) {
        return with(join, SetRows.in(Objects.requireNonNull(features)));
    }

    /** Takes them from the set's tables. One task reads each. */
    public SparkTrainingSet join(Join join, SparkDatabase database) {
        return with(join, SetRows.inTables(spine.sparkSession(), Objects.requireNonNull(database)));
    }

    private SparkTrainingSet with(Join join, SetRows rows) {
        TrainingPlans.Part part = new TrainingPlans.Part((JoinSpec) join, rows);
        return new SparkTrainingSet(
                spine,
                timeColumn,
                Stream.concat(joins.stream(), Stream.of(part)).toList());
    }

    /**
     * Every spine row once, in no particular order: its own columns, and then those of each join. No row is read until an
     * action runs.
     *
     * @throws FeatwrightException if a join would let the future in, or does not fit the spine or its tables
     * @throws TransferException if a dataset of features lacks a column
     */
    public Dataset<Row> dataset() {
        return TrainingPlans.of(spine, timeColumn, joins);
    }
}
