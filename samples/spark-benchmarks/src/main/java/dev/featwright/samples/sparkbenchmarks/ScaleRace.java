package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Threads;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.LoanFeatureSet;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import dev.featwright.spark.PipelineFactory;
import dev.featwright.spark.Spark;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.apache.hadoop.fs.FileUtil;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;

/**
 * A plain run from a PostgreSQL table against {@code Spark.run} on the same rows in Parquet, at several sizes and costs
 * of a feature. It also times the driver's share alone, which no number of executors makes shorter.
 */
record ScaleRace(SparkSession spark, long rows, int repeats) {

    private static final String LOCAL = "Local";
    private static final String ONE_THREAD = "Local, one thread";
    private static final String SPARK = "Spark";
    private static final String DRIVER = "Its driver alone";
    private static final String LOCAL_DELTA = "1% new: local";
    private static final String SPARK_DELTA = "1% new: Spark";
    private static final List<String> COLUMNS = List.of(LOCAL, ONE_THREAD, SPARK, DRIVER, LOCAL_DELTA, SPARK_DELTA);

    private static final AtomicLong EXECUTORS_ENDED = new AtomicLong();

    /** Makes the pipeline for both sides. */
    private interface Factory<R> extends PipelineFactory<R> {
        @Override
        Pipeline<R, ?, ?> on(DataSource database);
    }

    /** {@code columns} are made of a number {@code id}. */
    private record Shape<R>(String name, FeatureSetDefinition<R, ?, ?> set, Factory<R> factory, String columns) {}

    void run(PrintWriter out) throws SQLException, IOException {
        out.println("| Features | Rows | " + String.join(", s | ", COLUMNS) + ", s |");
        out.println("|---|" + "--:|".repeat(1 + COLUMNS.size()));
        Path files = Files.createTempDirectory("featwright-scale");
        try (Postgres database = new Postgres()) {
            Shape<?> cheap = new Shape<>("Cheap", OrderFeatureSet.DEFINITION, OrderFeatureSet::on, """
                    id AS order_id, id * 7919 % 50000 AS customer_id, (20 + id * 31 % 48000 / 100.0)::float8 AS gross_amount,
                    (id % 4 * 5)::float8 AS discount_amount, (id % 3 * 4.5)::float8 AS shipping_fee,
                    (id % 7)::int AS order_to_ship_days""");
            Shape<?> costly = new Shape<>(
                    "Costly",
                    LoanFeatureSet.DEFINITION,
                    LoanFeatureSet::on,
                    "id AS loan_id, 10000::float8 AS principal, (100 + id * 31 % 48000 / 100.0)::float8 AS instalment");
            race(cheap, rows, database, files, out);
            race(costly, rows / 10, database, files, out);
        } finally {
            FileUtil.fullyDelete(files.toFile());
        }
    }

    private void race(Shape<?> shape, long most, Postgres database, Path files, PrintWriter out) throws SQLException {
        // The first is the warm-up.
        time(shape, Math.max(1, most / 30), 1, database, files);
        for (long size : List.of(most / 100, most / 10, most)) {
            Timings timings = time(shape, Math.max(1, size), repeats, database, files);
            out.format(
                    Locale.ROOT,
                    "| %s | %,d | %s |%n",
                    shape.name,
                    Math.max(1, size),
                    COLUMNS.stream()
                            .map(column -> String.format(Locale.ROOT, "%.2f", timings.median(column)))
                            .collect(Collectors.joining(" | ")));
        }
    }

    private <R> Timings time(Shape<R> shape, long size, int times, Postgres database, Path files) throws SQLException {
        FeatureSetDefinition<R, ?, ?> set = shape.set;
        String key = set.key().column(0).name();
        Dataset<Row> source = fill(shape, key, size, database, files);
        Pipeline<R, ?, ?> local = shape.factory.on(database.forSpark().open());
        PipelineFactory<R> factory = shape.factory;
        Timings.Work onSpark = () -> Spark.run(set, source, database.forSpark(), factory);
        Map<String, Timings.Work> loads = new LinkedHashMap<>();
        loads.put(LOCAL, local::run);
        loads.put(ONE_THREAD, local.threads(Threads.ONE)::run);
        loads.put(SPARK, onSpark);
        Timings timings = new Timings();
        for (int repeat = 0; repeat < times; repeat++) {
            for (Map.Entry<String, Timings.Work> load : loads.entrySet()) {
                database.reset(set, false);
                timings.time(load.getKey(), load.getValue());
                database.check(load.getKey(), set, size);
            }
            database.reset(set, false);
            Spark.run(set, source, database.forSpark(), on -> factory.on(on).listener(ScaleRace::awaitExecutors));
            timings.add(DRIVER, (System.nanoTime() - EXECUTORS_ENDED.get()) / 1e9);
            for (String delta : List.of(LOCAL_DELTA, SPARK_DELTA)) {
                database.execute("DELETE FROM " + set.table() + " WHERE " + key + " > " + (size - size / 100));
                database.execute("VACUUM ANALYZE " + set.table());
                timings.time(delta, delta.equals(LOCAL_DELTA) ? local::run : onSpark);
                database.check(delta, set, size);
            }
        }
        return timings;
    }

    /** Holds the driver up after its first chunk. */
    private static void awaitExecutors(ChunkReport chunk) {
        if (chunk.number() == 1) {
            while (SparkSession.active().sparkContext().statusTracker().getActiveJobIds().length > 0) {
                LockSupport.parkNanos(1_000_000);
            }
            EXECUTORS_ENDED.set(System.nanoTime());
        }
    }

    private Dataset<Row> fill(Shape<?> shape, String key, long size, Postgres database, Path files)
            throws SQLException {
        String table = shape.set.source().orElseThrow();
        database.execute("DROP TABLE IF EXISTS " + table);
        database.execute("CREATE TABLE %s AS SELECT %s FROM generate_series(1::bigint, %d) AS id"
                .formatted(table, shape.columns, size));
        database.execute("ALTER TABLE " + table + " ADD PRIMARY KEY (" + key + ")");
        database.execute("VACUUM ANALYZE " + table);
        spark.read()
                .format("jdbc")
                .option("url", database.url())
                .option("dbtable", table)
                .option("fetchsize", 10_000)
                .option("partitionColumn", key)
                .option("lowerBound", 1)
                .option("upperBound", size)
                .option("numPartitions", spark.sparkContext().defaultParallelism())
                .load()
                .write()
                .mode(SaveMode.Overwrite)
                .parquet(files.toString());
        return spark.read().parquet(files.toString());
    }
}
