package dev.featwright.spark;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.spark.internal.run.SparkCluster;
import dev.featwright.spark.internal.set.Computations;
import dev.featwright.spark.internal.set.SetHandle;
import dev.featwright.spark.internal.source.DatasetSource;
import java.util.Objects;
import java.util.Optional;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The same feature sets, computed on Apache Spark. */
public final class Spark {

    private Spark() {}

    /**
     * The key and the features of each row, as the generated {@code compute} gives them. Nothing runs until an action
     * does, and a bad row then fails it.
     *
     * @throws IllegalArgumentException if the set needs collaborators, or is a fact set
     * @throws TransferException if the dataset's columns do not fit the record
     */
    public static Dataset<Row> compute(FeatureSetDefinition<?, ?, ?> definition, Dataset<?> rows) {
        return Computations.features(SetHandle.of(definition), rows);
    }

    /** The same with collaborators or a filter. The pipeline's source, table and targets play no part. */
    public static <R> Dataset<Row> compute(
            FeatureSetDefinition<R, ?, ?> definition, Dataset<?> rows, PipelineFactory<R> factory) {
        return Computations.features(SetHandle.of(definition, factory), rows);
    }

    /** A dataset as an ordinary source, whose rows pass through the driver in small pieces. Every run reads them all. */
    public static Source source(Dataset<?> rows) {
        return source("a Spark dataset", rows);
    }

    /** The same, with a name for messages and the bookkeeping. */
    public static Source source(String name, Dataset<?> rows) {
        return new DatasetSource(Objects.requireNonNull(name), Objects.requireNonNull(rows));
    }

    /**
     * Runs the set on these rows in place of its declared source, with the rules and the report of {@link Pipeline#run()}.
     * Executors find the delta and compute it, and the driver writes it in one transaction.
     *
     * @throws FeatwrightException if the run fails. No row has then changed
     * @throws IllegalArgumentException if the set needs collaborators
     * @throws TransferException if the dataset's columns do not fit the record
     */
    public static RunReport run(FeatureSetDefinition<?, ?, ?> definition, Dataset<?> rows, SparkDatabase database) {
        return SparkCluster.run(SetHandle.of(definition), rows, database, Optional.empty());
    }

    /** The same with the collaborators, options and targets of a pipeline. Its source plays no part. */
    public static <R> RunReport run(
            FeatureSetDefinition<R, ?, ?> definition,
            Dataset<?> rows,
            SparkDatabase database,
            PipelineFactory<R> factory) {
        return SparkCluster.run(SetHandle.of(definition, factory), rows, database, Optional.empty());
    }

    /** The same for one of several sources of a table. Each has its own bad rows, by its name. */
    public static <R> RunReport run(
            FeatureSetDefinition<R, ?, ?> definition,
            Dataset<?> rows,
            SparkDatabase database,
            PipelineFactory<R> factory,
            String sourceName) {
        return SparkCluster.run(SetHandle.of(definition, factory), rows, database, Optional.of(sourceName));
    }
}
