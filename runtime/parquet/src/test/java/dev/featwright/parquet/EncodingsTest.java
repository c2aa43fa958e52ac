package dev.featwright.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {

    private static final int ROWS = 5_000;
    private static final String QUERY = """
            SELECT range - 99 AS id, 'name ' || range AS name, nullif('kind ' || range % 3, 'kind 0') AS kind,
                   range / 4 AS price, range % 2 = 0 AS even, [range / 2, 1] AS pair
            FROM range(5000)""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "uncompressed, V1",
        "snappy, V1",
        "gzip, V1",
        "zstd, V1",
        "brotli, V1",
        "lz4_raw, V1",
        "uncompressed, V2",
        "zstd, V2"
    })
    void everyCodecAndVersionGivesTheSameRows(String codec, String version) {
        Path file = DuckDb.copy(
                QUERY,
                folder.resolve("data.parquet"),
                "COMPRESSION '" + codec + "'",
                "PARQUET_VERSION " + version,
                "ROW_GROUP_SIZE 2048");
        List<String> expected = IntStream.range(0, ROWS)
                .mapToObj(row -> (row - 99) + "|name " + row + "|" + (row % 3 == 0 ? "NULL" : "kind " + row % 3) + "|"
                        + row / 4.0 + "|" + (row % 2 == 0) + "|[" + row / 2.0 + ", 1.0]")
                .toList();

        assertThat(DuckDb.rows(
                        "SELECT DISTINCT lower(compression), max(row_group_id) OVER () FROM parquet_metadata(FILE)",
                        file))
                .containsExactly(codec + "|2");
        assertThat(Tables.rows(Parquet.file(file))).isEqualTo(expected);
    }

    @Test
    void datesThatHivesOldCalendarWouldShiftAreRefused() {
        String days = "SELECT unnest([DATE '1500-01-01', DATE '1600-01-01']) AS day";
        Path old = DuckDb.copy(days, folder.resolve("old"), "KV_METADATA {'writer.date.proleptic': 'false'}");
        Path proleptic = DuckDb.copy(days, folder.resolve("new"), "KV_METADATA {'writer.date.proleptic': 'true'}");

        assertThat(Tables.column(Parquet.file(old), "day"))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("!1500-01-01 is in the calendar of"),
                        second -> assertThat(second).isEqualTo("1600-01-01"));
        assertThat(Tables.column(Parquet.file(proleptic), "day")).containsExactly("1500-01-01", "1600-01-01");
    }
}
