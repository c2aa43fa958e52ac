package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.samples.benchmarks.training.StandingFeatureSet;
import dev.featwright.spark.Spark;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.SparkTrainingSet;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** A spine in Parquet is joined to a history five times its size, which is both in SQLite and in Parquet. */
record TrainingRace(SparkSession spark, Path folder, long rows, int repeats) {
    private static final Join STANDINGS = Join.of(StandingFeatureSet.DEFINITION);
    private static final int ROWS_PER_ACCOUNT = 20;

    void run(PrintWriter out) throws SQLException {
        Contest small = contest(rows / 100, rows / 100 / ROWS_PER_ACCOUNT + 1);
        small.run(1);
        small.printHeader("Training set", out);
        small.printRow(subject(rows / 100), repeats, out);
        contest(rows, rows / ROWS_PER_ACCOUNT + 1).printRow(subject(rows), repeats, out);
        contest(rows, 1).printRow("The same, all of one key", repeats, out);
    }

    private static String subject(long stored) {
        return String.format(Locale.ROOT, "%,d spine rows, %,d stored", stored / 5, stored);
    }

    private Contest contest(long stored, long accounts) {
        Path history = folder.resolve("history-" + stored + "-" + accounts);
        Path spine = folder.resolve("spine-" + stored + "-" + accounts);
        MadeUp.standings(spark, stored, accounts).write().parquet(history.toString());
        MadeUp.examples(spark, stored / 5, accounts, stored).write().parquet(spine.toString());
        SparkDatabase database = SparkDatabase.at("jdbc:sqlite:" + history + ".db");
        StandingFeatureSet.on(database.open()).from(Parquet.folder(history)).run();
        return new Contest(folder)
                .add(
                        "One JVM",
                        file -> TrainingSet.on(database.open())
                                .spine(Parquet.folder(spine), "cutoff")
                                .join(STANDINGS)
                                .writeTo(Parquet.target(file)),
                        this::checksum)
                .add(
                        "Spark, from the table",
                        files -> write(spine, training -> training.join(STANDINGS, database), files),
                        this::checksum)
                .add(
                        "Spark, from Parquet",
                        files -> write(
                                spine,
                                training ->
                                        training.join(STANDINGS, spark.read().parquet(history.toString())),
                                files),
                        this::checksum);
    }

    private void write(Path spine, UnaryOperator<SparkTrainingSet> join, Path files) {
        join.apply(Spark.trainingSet(spark.read().parquet(spine.toString()), "cutoff"))
                .dataset()
                .write()
                .parquet(files.toString());
    }

    private List<Double> checksum(Path files) {
        Row sums = spark.read()
                .parquet(files.toString())
                .selectExpr("double(count(*))", "double(sum(hash(*)))")
                .first();
        return List.of(sums.getDouble(0), sums.getDouble(1));
    }
}
