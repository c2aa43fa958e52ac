package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.samples.benchmarks.files.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes a Delta table of the trips' Parquet file. */
final class DeltaLog {

    private static final String COLUMNS =
            "trip_id long, rider string, started_at timestamp_ntz, revision integer, district string, km double,"
                    + " fare decimal(12,3), tip decimal(12,3), note string";

    private DeltaLog() {}

    static Path addTo(Path folder) throws IOException {
        Path table = Files.createDirectories(folder.resolve("delta/_delta_log")).resolveSibling("");
        Path data = Files.copy(Format.PARQUET.in(folder), table.resolve("data.parquet"));
        String fields = Pattern.compile(", ")
                .splitAsStream(COLUMNS)
                .map(column ->
                        column.replaceFirst("(.*) (.*)", "{'name':'$1','type':'$2','nullable':true,'metadata':{}}"))
                .collect(Collectors.joining(","));
        String schema = ("{'type':'struct','fields':[" + fields + "]}").replace("'", "\\\"");
        Files.writeString(
                table.resolve("_delta_log/" + "0".repeat(20) + ".json"),
                String.format(Locale.ROOT, """
                {"protocol":{"minReaderVersion":3,"minWriterVersion":7,\
                "readerFeatures":["timestampNtz"],"writerFeatures":["timestampNtz"]}}
                {"metaData":{"id":"trips","format":{"provider":"parquet","options":{}},"schemaString":"%s",\
                "partitionColumns":[],"configuration":{}}}
                {"add":{"path":"data.parquet","partitionValues":{},"size":%d,"modificationTime":0,"dataChange":true}}
                """, schema, Files.size(data)));
        return table;
    }
}
