package dev.featwright.samples.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Write;
import dev.featwright.spark.OutputReport;
import dev.featwright.spark.PipelineFactory;
import dev.featwright.spark.Spark;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples for Spark. */
class LibraryTest {

    @TempDir
    private Path folder;

    @Test
    void anApplicationComputesWritesAndReadsADataset() throws IOException {
        try (SparkSession spark = SparkSession.builder()
                .master("local")
                .config("spark.ui.enabled", false)
                .config("spark.sql.shuffle.partitions", 1)
                .getOrCreate()) {
            Dataset<Row> orders = spark.read().option("header", true).csv("orders.csv");
            String location = folder.resolve("features").toString();
            Jdbi jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("features.db"));

            Dataset<Row> features = Spark.compute(
                    OrderFeatureSet.DEFINITION, orders, database -> OrderFeatureSet.on(database, Rates.load()));

            PipelineFactory<Order> replacing =
                    database -> OrderFeatureSet.on(database, Rates.load()).write(Write.OVERWRITE);
            OutputReport written = Spark.toParquet(OrderFeatureSet.DEFINITION, orders, location, replacing);

            RunReport report = OrderFeatureSet.on(jdbi, Rates.load())
                    .from(Spark.source(orders))
                    .run();

            assertThat(features.count()).isEqualTo(4);
            assertThat(written.inserted()).isEqualTo(3);
            assertThat(report.inserted()).isEqualTo(3);
        }
    }
}
