package dev.featwright.spark.internal.job;

import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.internal.output.DeltaOutput;
import dev.featwright.spark.internal.output.ParquetOutput;
import dev.featwright.spark.internal.run.SparkCluster;
import dev.featwright.spark.internal.set.SetHandle;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a job's feature table is. A database is never named in an argument, since Spark shows those. */
final class Destination {

    private static final String URL = "url";

    @Option(
            names = "--to-database",
            description = "The database of FEATWRIGHT_URL, FEATWRIGHT_USER and FEATWRIGHT_PASSWORD.")
    boolean fromEnvironment;

    @Option(
            names = "--to-database-in",
            paramLabel = "FILE",
            description = "The database of a properties file on the driver: url, and the JDBC driver's properties.")
    private @Nullable Path file;

    @Option(names = "--to-delta", paramLabel = "LOCATION", description = "A Delta table.")
    private @Nullable String delta;

    @Option(names = "--to-parquet", paramLabel = "LOCATION", description = "A folder of Parquet files.")
    private @Nullable String parquet;

    /** It gives a report. */
    Function<Dataset<Row>, Object> writerOf(SetHandle<?> set, Map<String, String> environment) throws IOException {
        String table = delta;
        String folder = parquet;
        if (table != null) {
            return rows -> DeltaOutput.write(set, rows, table);
        }
        if (folder != null) {
            return rows -> ParquetOutput.write(set, rows, folder);
        }
        Map<String, String> settings = file != null ? settingsIn(file) : settingsIn(environment);
        String url = settings.remove(URL);
        if (url == null) {
            throw new IllegalArgumentException(
                    file != null ? file + " has no property url." : "FEATWRIGHT_URL is not set on the driver.");
        }
        return rows -> SparkCluster.run(set, rows, SparkDatabase.at(url, settings), Optional.empty());
    }

    private static Map<String, String> settingsIn(Path file) throws IOException {
        Properties properties = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            properties.load(text);
        }
        Map<String, String> settings = new HashMap<>();
        properties.stringPropertyNames().forEach(name -> settings.put(name, properties.getProperty(name)));
        return settings;
    }

    private static Map<String, String> settingsIn(Map<String, String> environment) {
        Map<String, String> settings = new HashMap<>();
        for (String name : List.of(URL, "user", "password")) {
            settings.computeIfAbsent(name, unused -> environment.get("FEATWRIGHT_" + name.toUpperCase(Locale.ROOT)));
        }
        return settings;
    }
}
