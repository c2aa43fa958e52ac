package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.facts.FactSetDefinition;
import dev.featwright.samples.benchmarks.shape.PurchaseFeatureSet;
import dev.featwright.spark.Spark;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jdbi.v3.core.Jdbi;

/** A fact set from Parquet files: by a pipeline into SQLite, and in both of Spark's ways into Parquet. Planning is timed too. */
record FactsRace(SparkSession spark, Path folder, long rows, int repeats) {
    private static final String CHECKED = "SUM__AMOUNT__SUM_U__BACKWARD__3";

    void runNarrow(PrintWriter out) throws SQLException {
        Contest small = contest(PurchaseFeatureSet.FACTS, PurchaseFeatureSet::on, rows / 100);
        small.run(1);
        small.printHeader("Fact set", out);
        small.printRow(subject(PurchaseFeatureSet.FACTS, rows / 100), repeats, out);
        contest(PurchaseFeatureSet.FACTS, PurchaseFeatureSet::on, rows)
                .printRow(subject(PurchaseFeatureSet.FACTS, rows), repeats, out);
    }

    /** Once and cold, as planning and compiling are most of the time. */
    void runWide(PrintWriter out) throws SQLException {
        Contest wide = contest(WidePurchaseFeatureSet.FACTS, WidePurchaseFeatureSet::on, rows / 100);
        wide.printHeader("Fact set", out);
        wide.printRow(subject(WidePurchaseFeatureSet.FACTS, rows / 100), 1, out);
    }

    private static String subject(FactSetDefinition<?, ?, ?> set, long facts) {
        return String.format(
                Locale.ROOT,
                "%,d facts, %,d features",
                facts,
                set.catalog().features().size());
    }

    private Contest contest(FactSetDefinition<?, ?, ?> set, Function<Jdbi, Pipeline<?, ?, ?>> pipeline, long count) {
        Path facts = folder.resolve("facts-" + count);
        MadeUp.purchases(spark, count).write().mode("overwrite").parquet(facts.toString());
        return new Contest(folder)
                .add(
                        "One JVM",
                        file -> pipeline.apply(sqlite(file))
                                .from(Parquet.folder(facts))
                                .run(),
                        file -> checksum(sqlite(file), set))
                .add(
                        "`Spark.compute`",
                        files -> Spark.compute(set.featureSet(), spark.read().parquet(facts.toString()))
                                .write()
                                .parquet(files.toString()),
                        this::checksum)
                .add(
                        "`Spark.aggregate`",
                        files -> Spark.aggregate(set, spark.read().parquet(facts.toString()))
                                .write()
                                .parquet(files.toString()),
                        this::checksum);
    }

    private static Jdbi sqlite(Path file) {
        return Jdbi.create("jdbc:sqlite:" + file);
    }

    private List<Double> checksum(Path files) {
        Row sums = spark.read()
                .parquet(files.toString())
                .selectExpr("double(count(*))", "sum(" + CHECKED + ")")
                .first();
        return List.of(sums.getDouble(0), sums.getDouble(1));
    }

    private static List<Double> checksum(Jdbi jdbi, FactSetDefinition<?, ?, ?> set) {
        String table = set.catalog().dictionary(set.featureSet().table()).stream()
                .filter(entry -> entry.feature().equals(CHECKED))
                .findFirst()
                .orElseThrow()
                .table();
        return jdbi.withHandle(handle -> handle.createQuery("SELECT count(*), sum(" + CHECKED + ") FROM " + table)
                .map((sums, context) -> List.of(sums.getDouble(1), sums.getDouble(2)))
                .one());
    }
}
