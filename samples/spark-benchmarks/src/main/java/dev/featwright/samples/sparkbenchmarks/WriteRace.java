package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import dev.featwright.samples.benchmarks.shape.PaymentFeatureSet;
import dev.featwright.spark.Spark;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;

/** {@code Spark.run} against Spark's JDBC writer, on the same features and into the same keyed table. */
record WriteRace(SparkSession spark, long rows, int repeats) {

    private static final String PEER = "Spark's JDBC writer";
    private static final long WARM_UP_ROWS = 1_000_000;
    private static final long PARTITION_ROWS = 250_000;

    private record Shape(
            String name, FeatureSetDefinition<?, ?, ?> set, BiFunction<SparkSession, Long, Dataset<Row>> source) {}

    void run(PrintWriter out) throws SQLException {
        out.format(
                Locale.ROOT,
                "| %,d rows to PostgreSQL | Table | Featwright, s | %s, s | Ratio | Spread |%n",
                rows,
                PEER);
        out.println("|---|---|--:|--:|--:|--:|");
        try (Postgres database = new Postgres()) {
            for (Shape shape : List.of(
                    new Shape("Orders, in key order", OrderFeatureSet.DEFINITION, MadeUp::orders),
                    new Shape("Payments, under a text key", PaymentFeatureSet.DEFINITION, MadeUp::payments))) {
                time(shape, Math.min(rows, WARM_UP_ROWS), true, 1, database);
                for (boolean isNew : List.of(true, false)) {
                    Timings timings = time(shape, rows, isNew, repeats, database);
                    out.format(
                            Locale.ROOT,
                            "| %s | %s | %.2f | %.2f | %.2f | %.0f%% |%n",
                            shape.name,
                            isNew ? "New" : "Empty",
                            timings.median(Timings.SUBJECT),
                            timings.median(PEER),
                            timings.ratio(PEER),
                            100 * Math.max(timings.spread(PEER), timings.spread(Timings.SUBJECT)));
                }
            }
        }
    }

    /** Both add the key of a new table after its rows. An empty one has its key all along. */
    private Timings time(Shape shape, long size, boolean isNew, int times, Postgres database) throws SQLException {
        FeatureSetDefinition<?, ?, ?> set = shape.set;
        String table = set.table();
        SparkSession session = spark.newSession();
        session.conf()
                .set(
                        "spark.sql.leafNodeDefaultParallelism",
                        Math.max(spark.sparkContext().defaultParallelism(), size / PARTITION_ROWS));
        Dataset<Row> given = shape.source.apply(session, size);
        Timings timings = new Timings();
        for (int repeat = 0; repeat < times; repeat++) {
            database.reset(set, !isNew);
            timings.time(Timings.SUBJECT, () -> Spark.run(set, given, database.forSpark()));
            database.check(Timings.SUBJECT, set, size);

            database.reset(set, true);
            if (isNew) {
                database.execute("ALTER TABLE " + table + " DROP CONSTRAINT " + table + "_pkey");
            }
            timings.time(PEER, () -> {
                append(Spark.compute(set, given), table, database);
                if (isNew) {
                    database.execute("ALTER TABLE " + table + " ADD PRIMARY KEY ("
                            + String.join(", ", set.key().names()) + ")");
                }
            });
            database.check(PEER, set, size);
        }
        return timings;
    }

    /** A connection for each core, large batches, and statements of many rows. Each partition commits alone. */
    private static void append(Dataset<Row> features, String table, Postgres database) {
        features.write()
                .format("jdbc")
                .option("url", database.url())
                .option("dbtable", table)
                .option("batchsize", 10_000)
                .option("reWriteBatchedInserts", true)
                .mode(SaveMode.Append)
                .save();
    }
}
