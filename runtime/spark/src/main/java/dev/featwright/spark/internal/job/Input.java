package dev.featwright.spark.internal.job;

import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.spark.internal.text.TextFiles;
import java.io.IOException;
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

    /** Names Spark's own reader of a format that Featwright reads too. */
    private static final String SPARKS_OWN = "spark-";

    /** Spark's own defaults turn a damaged line into NULLs, misread quotes, and round decimals to doubles. */
    private static final Map<String, Map<String, String>> STRICT_READING = Map.of(
            "spark-csv",
            Map.ofEntries(
                    Map.entry("header", "true"),
                    Map.entry("enforceSchema", "false"),
                    Map.entry("escape", "\""),
                    // With it, the fields of a line are not counted.
                    Map.entry("columnPruning", "false"),
                    Map.entry("mode", "FAILFAST")),
            "spark-json",
            Map.of("primitivesAsString", "true", "mode", "FAILFAST"));

    @ArgGroup(exclusive = false)
    private Stored stored = new Stored();

    @Option(names = "--query", paramLabel = "SQL", description = "A query in Spark SQL.")
    private @Nullable String query;

    static final class Stored {
        @Option(names = "--from", required = true, paramLabel = "LOCATION", description = "A file or a folder.")
        String location = "";

        @Option(
                names = "--format",
                description = "parquet (the default), delta, csv, json, spark-csv, spark-json, or another of Spark's.")
        String format = "parquet";

        @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option of the format's reader.")
        Map<String, String> options = new LinkedHashMap<>();
    }

    Dataset<Row> read(SparkSession spark, Layout layout) throws IOException {
        if (query != null) {
            return spark.sql(query);
        }
        String format = stored.format.toLowerCase(Locale.ROOT);
        if (format.equals("csv") || format.equals("json")) {
            return TextFiles.read(spark, stored.location, format.equals("csv"), stored.options, layout);
        }
        return spark.read()
                .format(STRICT_READING.containsKey(format) ? format.substring(SPARKS_OWN.length()) : stored.format)
                .options(STRICT_READING.getOrDefault(format, Map.of()))
                .options(stored.options)
                .load(stored.location);
    }
}
