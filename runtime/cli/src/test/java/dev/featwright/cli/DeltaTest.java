package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeltaTest {

    private Shop shop;
    private Path table;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        shop = new Shop(folder);
        table = StockTable.write(folder.resolve("stock"));
    }

    @Test
    void aFolderWithALogIsReadAsItsLatestVersion() {
        shop.call("run", "Stock", "--from", table).done();

        assertThat(cities()).containsExactly("Oslo", "St. John's");
        assertThat(shop.call("infer", table).done()).contains("record Stock(", "long id", "String city");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            id > 1                | Bern;New York
            id<=1                 | Oslo
            city == Bern          | Bern
            city = 'New York'     | New York
            city <> 'St. John''s' | Oslo;Bern;New York
            """)
    void anEarlierVersionIsFiltered(String filter, String cities) {
        shop.call("run", "Stock", "--from", table, "--delta-version", 0, "--where", filter)
                .done();

        assertThat(String.join(";", cities())).isEqualTo(cities);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --where           | city = Bern AND id = 2 | one comparison
            --where           | city = NULL            | one comparison
            --delta-timestamp | 2024-05-31T18:00       | with an offset
            --format          | parquet                | is a Delta table
            """)
    void wrongUsageIsNamed(String flag, String value, String message) {
        assertThat(shop.call("run", "Stock", "--from", table, flag, value).misused())
                .contains(message);
    }

    @Test
    void aPartitionsFolderIsRefusedUnlessNoLogIsAboveIt() throws IOException {
        Path inTable = Files.createDirectories(table.resolve("year=2024/month=5"));
        Path plain = Files.createDirectories(table.resolveSibling("plain/year=2024"));
        Files.copy(table.resolve("a.parquet"), inTable.resolve("a.parquet"));
        Files.copy(table.resolve("a.parquet"), plain.resolve("a.parquet"));

        assertThat(shop.call("run", "Stock", "--from", inTable).failed())
                .contains(table + " is a Delta table", "select partitions with a filter");
        shop.call("run", "Stock", "--from", plain).done();
        assertThat(cities()).containsExactly("Oslo", "Bern", "New York");
    }

    @Test
    void aPartitionTimestampIsReadInTheZoneThatIsGiven() throws IOException {
        Path commit = table.resolve("_delta_log/%020d.json".formatted(0));
        String seen = "{'name': 'seen', 'type': 'timestamp', 'nullable': true, 'metadata': {}}, ".replace("'", "\\\"");
        Files.writeString(
                commit,
                Files.readString(commit)
                        .replace("[{", "[" + seen + "{")
                        .replace("Columns\": []", "Columns\": [\"seen\"]")
                        .replace("Values\": {}", "Values\": {\"seen\": \"2024-05-01 09:00:00\"}"));

        shop.call(
                        "run",
                        "Stock",
                        "--from",
                        table,
                        "--delta-version=0",
                        "--where=seen = 2024-05-01T00:00:00Z",
                        "--delta-partition-zone=Asia/Tokyo")
                .done();

        assertThat(cities()).containsExactly("Oslo", "Bern", "New York");
    }

    @Test
    void itsFlagsAreRefusedForOtherSources() throws IOException {
        Path file = shop.file("orders.csv", Shop.ORDERS);

        assertThat(shop.call("run", "Order", "--from", file, "--where", "quantity > 0")
                        .misused())
                .contains("--where applies to");
        assertThat(shop.call("run", "Order", "--delta-version", 1).misused()).contains("no Delta table is read");
    }

    private List<String> cities() {
        return shop.column("SELECT city FROM stock_features ORDER BY id");
    }
}
