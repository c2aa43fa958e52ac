package dev.featwright.spark;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** The one local session that all tests share. Nobody stops it: it ends with the JVM. */
public final class TestSpark {

    private static final SparkSession SESSION = SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.ui.enabled", false)
            // Shows any test that brings a large result to the driver.
            .config("spark.driver.maxResultSize", "48m")
            .config("spark.sql.shuffle.partitions", 2)
            // Neither UTC nor the JVM's zone, so that a value which depends on either shows.
            .config("spark.sql.session.timeZone", "America/St_Johns")
            .config("spark.sql.datetime.java8API.enabled", true)
            .config(
                    "spark.sql.warehouse.dir",
                    Path.of("target", "warehouse").toUri().toString())
            .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
            .config("spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog")
            .config("spark.databricks.delta.snapshotPartitions", 1)
            // Outside UTC, Delta would check its own log with several jobs at each commit.
            .config("spark.databricks.delta.allFilesInCrc.verificationMode.forceOnNonUTC.enabled", false)
            // Generated code is compiled once for all tests, and not for each session. The standalone cluster isolates.
            .config("spark.sql.artifact.isolation.enabled", false)
            .config("spark.sql.codegen.cache.maxEntries", 10_000)
            // Each plan is printed for the pages, although they are off.
            .config("spark.sql.ui.explainMode", "simple")
            .getOrCreate();

    private TestSpark() {}

    /** A test that changes a setting does so in {@code session().newSession()}. */
    public static SparkSession session() {
        return SESSION;
    }
}
