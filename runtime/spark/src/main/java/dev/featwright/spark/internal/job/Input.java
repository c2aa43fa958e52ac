package dev.featwright.spark.internal.job;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** Where a job's rows come from: files, or a query. */
final class Input {

    /** Spark's own defaults turn a damaged line into NULLs, misread quotes, and round decimals to doubles. */
    private static final Map<String, Map<String, String>> EXACT_READING = Map.of(
            "csv",
                    Map.of(
                            "header",
                            "true",
                            "enforceSchema",
                            "false",
                            "multiLine",
                            "true",
                            "escape",
                            "\"",
                            "mode",
                            "FAILFAST"),
            "json", Map.of("primitivesAsString", "true", "mode", "FAILFAST"));

    @ArgGroup(exclusive = false)
    private Stored stored = new Stored();

    @Option(names = "--query", paramLabel = "SQL", description = "A query in Spark SQL.")
    private @Nullable String query;

    static final class Stored {
        @Option(names = "--from", required = true, paramLabel = "LOCATION", description = "A file or a folder.")
        String location = "";

        @Option(names = "--format", description = "parquet (the default), delta, csv, json, or another of Spark's.")
        String format = "parquet";

        @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option of Spark's reader.")
        Map<String, String> options = new LinkedHashMap<>();
    }

    Dataset<Row> read(SparkSession spark) {
        if (query != null) {
            return spark.sql(query);
        }
        return spark.read()
                .format(stored.format)
                .options(EXACT_READING.getOrDefault(stored.format.toLowerCase(Locale.ROOT), Map.of()))
                .options(stored.options)
                .load(stored.location);
    }
}
