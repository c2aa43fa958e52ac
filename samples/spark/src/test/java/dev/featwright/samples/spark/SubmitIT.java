package dev.featwright.samples.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalSpark;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sends the packaged jar through Spark's own {@code SparkSubmit} to a cluster that has nothing but Spark and Delta. */
class SubmitIT {

    private static final String JAR =
            Path.of("target", "orders-job.jar").toAbsolutePath().toString();
    private static final List<String> ORDERS =
            List.of("Order", "--from", Path.of("orders.csv").toAbsolutePath().toString(), "--format", "csv");
    private static final List<String> NET_EUROS = List.of("90.00", "57.50", "18.39");

    @TempDir
    private Path folder;

    private static LocalSpark cluster() throws IOException {
        return LocalSpark.start(Files.readString(Path.of("target", "spark.classpath")));
    }

    @Test
    void theJarKeepsATableInPostgresqlAndShowsNoPassword() throws Exception {
        Engine engine = Engine.POSTGRESQL;
        assumeTrue(Servers.selected().contains(engine) && Servers.find(engine).isPresent(), Servers.howToGet(engine));
        try (TestDatabase database = Servers.require(engine).createDatabase();
                LocalSpark cluster = cluster()) {
            Path settings = Files.writeString(folder.resolve("database.properties"), "url=" + database.url());

            String logs = submit(cluster, List.of(), "--to-database-in", settings.toString());

            try (Stream<OrderFeatures> stored = OrderFeatureDao.on(database.dataSource()).stream()) {
                assertThat(stored.map(order -> order.netEuros().toString()))
                        .containsExactlyInAnyOrderElementsOf(NET_EUROS);
            }
            String password = database.url().replaceFirst(".*password=([^&]+).*", "$1");
            assertThat(logs.contains("SparkListenerEnvironmentUpdate")).isTrue();
            assertThat(logs.contains(password)).as("the logs hold the password").isFalse();
        }
    }

    @Test
    void theJarWritesADeltaTable() throws Exception {
        try (LocalSpark cluster = cluster()) {
            String logs = submit(
                    cluster,
                    List.of(
                            "--conf=spark.sql.extensions=io.delta.sql.DeltaSparkSessionExtension",
                            "--conf=spark.sql.catalog.spark_catalog=org.apache.spark.sql.delta.catalog.DeltaCatalog",
                            "--conf=spark.databricks.delta.snapshotPartitions=1"),
                    "--to-delta",
                    folder.toString());

            assertThat(logs.lines().filter(line -> line.startsWith("OutputReport")))
                    .containsExactly("OutputReport[inserted=3, updated=0, deleted=0, stale=0]");
        }
    }

    /** Gives all that the cluster logged, with the event log from which Spark's pages are made. */
    private static String submit(LocalSpark cluster, List<String> settings, String... destination) throws Exception {
        List<String> arguments = new ArrayList<>(settings);
        arguments.addAll(List.of(
                "--conf=spark.eventLog.enabled=true",
                "--conf=spark.eventLog.compress=false",
                "--conf=spark.eventLog.dir=" + cluster.directory().toUri(),
                "--conf=spark.sql.shuffle.partitions=2",
                "--total-executor-cores=1",
                JAR));
        arguments.addAll(ORDERS);
        arguments.addAll(List.of(destination));
        Process driver = cluster.submit(arguments);
        assertThat(driver.waitFor(5, TimeUnit.MINUTES)).isTrue();
        assertThat(driver.exitValue())
                .as(Files.readString(cluster.directory().resolve("server.log")))
                .isZero();
        return cluster.logs();
    }
}
