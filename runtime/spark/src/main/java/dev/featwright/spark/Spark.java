package dev.featwright.spark;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.facts.FactSetDefinition;
import dev.featwright.spark.internal.facts.EntityPass;
import dev.featwright.spark.internal.facts.FactPlans;
import dev.featwright.spark.internal.output.DeltaOutput;
import dev.featwright.spark.internal.output.ParquetOutput;
import dev.featwright.spark.internal.output.TableRows;
import dev.featwright.spark.internal.run.SparkCluster;
import dev.featwright.spark.internal.set.Computations;
import dev.featwright.spark.internal.set.SetHandle;
import dev.featwright.spark.internal.source.DatasetSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The same feature sets, computed on Apache Spark. */
public final class Spark {

    private Spark() {}

    /**
     * The key and the features of each row, as the generated {@code compute} gives them. Nothing runs until an action
     * does, and a bad row then fails it. A fact set gives the key, the period and the features under their full names, by
     * the same pass over each entity's facts as in a pipeline.
     *
     * @throws IllegalArgumentException if the set needs collaborators
     * @throws TransferException if the dataset's columns do not fit the record
     */
    public static Dataset<Row> compute(FeatureSetDefinition<?, ?, ?> definition, Dataset<?> rows) {
        return features(SetHandle.of(definition), rows);
    }

    /** The same with collaborators or a filter. The pipeline's source, table and targets play no part. */
    public static <R> Dataset<Row> compute(
            FeatureSetDefinition<R, ?, ?> definition, Dataset<?> rows, PipelineFactory<R> factory) {
        return features(SetHandle.of(definition, factory), rows);
    }

    private static Dataset<Row> features(SetHandle<?> set, Dataset<?> rows) {
        return set.definition().aggregation().isPresent()
                ? EntityPass.of(set, rows)
                : Computations.of(set, rows, set.definition().columns());
    }

    /**
     * The rows that a first run would store, as a lazy dataset. Unlike {@code compute} it has one for each key: the newest
     * by {@code updatedAt}, or the totals of a set that merges. Any other key that comes twice fails the action.
     */
    public static Dataset<Row> table(FeatureSetDefinition<?, ?, ?> definition, Dataset<?> rows) {
        return TableRows.of(SetHandle.of(definition), rows);
    }

    /** The same with collaborators or a filter. */
    public static <R> Dataset<Row> table(
            FeatureSetDefinition<R, ?, ?> definition, Dataset<?> rows, PipelineFactory<R> factory) {
        return TableRows.of(SetHandle.of(definition, factory), rows);
    }

    /**
     * Writes the {@code table} as a new folder of Parquet files, on a shared disk or HDFS. It appears only when complete.
     *
     * @throws FeatwrightException if anything fails. The location is then as it was
     */
    public static OutputReport toParquet(FeatureSetDefinition<?, ?, ?> definition, Dataset<?> rows, String location) {
        return ParquetOutput.write(SetHandle.of(definition), rows, location);
    }

    /** The same with collaborators, a filter, or {@link Write#OVERWRITE} to replace an earlier output. */
    public static <R> OutputReport toParquet(
            FeatureSetDefinition<R, ?, ?> definition, Dataset<?> rows, String location, PipelineFactory<R> factory) {
        return ParquetOutput.write(SetHandle.of(definition, factory), rows, location);
    }

    /**
     * Upserts the {@code table} into a Delta table, which is created if need be. The session must have Delta Lake.
     *
     * @throws FeatwrightException if anything fails. No row has then changed
     */
    public static OutputReport toDelta(FeatureSetDefinition<?, ?, ?> definition, Dataset<?> rows, String location) {
        return DeltaOutput.write(SetHandle.of(definition), rows, location);
    }

    /** The same with collaborators, a filter, {@code write}, {@code prune} or {@code allowEmptySource}. */
    public static <R> OutputReport toDelta(
            FeatureSetDefinition<R, ?, ?> definition, Dataset<?> rows, String location, PipelineFactory<R> factory) {
        return DeltaOutput.write(SetHandle.of(definition, factory), rows, location);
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

    /**
     * A fact set's rows, as a lazy plan of its Spark SQL: the key, the period, and the features under their full names.
     *
     * @param features the only ones to plan, in this order. Default: all.
     * @throws IllegalArgumentException if the set needs collaborators, or has no such feature
     * @throws TransferException if the dataset's columns do not fit the record
     */
    public static Dataset<Row> aggregate(FactSetDefinition<?, ?, ?> set, Dataset<?> facts, String... features) {
        return FactPlans.of(set.catalog(), SetHandle.of(set.featureSet()), facts, List.of(features));
    }

    /** The same with collaborators, a filter or {@code completeThrough}. The driver calls the factory too. */
    public static <R> Dataset<Row> aggregate(
            FactSetDefinition<R, ?, ?> set, Dataset<?> facts, PipelineFactory<R> factory, String... features) {
        return FactPlans.of(set.catalog(), SetHandle.of(set.featureSet(), factory), facts, List.of(features));
    }

    /**
     * Starts a training set from a spine of keys, times and labels.
     *
     * @param timeColumn the column that holds each row's time
     */
    public static SparkTrainingSet trainingSet(Dataset<?> spine, String timeColumn) {
        return new SparkTrainingSet(spine, timeColumn, List.of());
    }
}
