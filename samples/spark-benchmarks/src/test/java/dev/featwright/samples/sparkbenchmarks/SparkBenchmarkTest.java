package dev.featwright.samples.sparkbenchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class SparkBenchmarkTest {

    private final StringWriter out = new StringWriter();

    @Test
    void everyContenderComputesTheSame() {
        int status = SparkBenchmarkCommand.commandLine(new PrintWriter(out, true))
                .execute("compute", "--rows=2000", "--repeats=1");

        assertThat(status).isZero();
        assertThat(out.toString())
                .contains("| Orders | mapPartitions on beans |", "| Payments | mapPartitions on rows |");
    }

    @Test
    void oneJvmAndSparkMakeTheSameAggregatesAndTrainingSets() {
        int status = SparkBenchmarkCommand.commandLine(new PrintWriter(out, true))
                .execute("facts", "training", "--rows=1000", "--repeats=1");

        assertThat(status).isZero();
        assertThat(out.toString()).contains("| 1,000 facts, 256 features |", "| 200 spine rows, 1,000 stored |");
    }

    @Test
    void aWrongPeerStopsTheRace() throws IOException {
        try (SparkSession spark = SparkSession.builder()
                .master("local")
                .config("spark.ui.enabled", false)
                .getOrCreate()) {
            Map<String, Dataset<Row>> peers =
                    Map.of("Shifted", spark.range(1, 11).toDF());

            assertThatThrownBy(() -> new ComputeRace(spark, 10, 1)
                            .race("Range", spark.range(10).toDF(), peers, new PrintWriter(out)))
                    .hasMessageStartingWith("Shifted gave");
        }
    }

    @Test
    void everyContenderWritesTheSame() {
        assumeTrue(Servers.selected().contains(Engine.POSTGRESQL)
                && Servers.find(Engine.POSTGRESQL).isPresent());

        int status = SparkBenchmarkCommand.commandLine(new PrintWriter(out, true))
                .execute("write", "scale", "--rows=1000", "--repeats=1");

        assertThat(status).isZero();
        assertThat(out.toString()).contains("| Payments, under a text key | Empty |", "| Costly | 100 |");
    }
}
