package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that read a feature table. */
class ReadingTest {

    private Shop shop;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        shop = new Shop(folder);
        shop.call("run", "Order", "--from", shop.file("orders.csv", Shop.ORDERS))
                .done();
    }

    @Test
    void getPrintsALineForEachColumn() {
        assertThat(shop.call("get", "Order", 2).done()).isEqualTo("""
                order_id   2
                placed_on  2024-06-01
                note       NULL
                total      -10
                """);
        assertThat(shop.call("get", "Order", -9).failed()).contains("No row is stored for order_id = -9");
        assertThat(shop.call("get", "Order", "two").failed()).contains("order_id", "two");
        assertThat(shop.call("get", "Order", 1, 2).misused()).contains("one value for each of: order_id");
    }

    @Test
    void storedTextStaysText() {
        shop.execute("UPDATE order_features SET note = char(27) || '[2J' || char(10) || 'total é' WHERE order_id = 1");

        assertThat(shop.call("get", "Order", 1).done())
                .contains("\\u001b[2J\\ntotal é")
                .hasLineCount(4);
        assertThat(shop.call("get", "Order", 1, "--json").json().get("note").asText())
                .isEqualTo("\u001b[2J\ntotal é");
    }

    @Test
    void statusListsTheLastRuns() {
        shop.call("run", "Order", "--from", shop.folder().resolve("orders.csv"), "--fetch", "all")
                .done();
        JsonNode tables = shop.call("status", "Order", "Sale", "--last", 1, "--json")
                .json()
                .get("tables");

        assertThat(tables.at("/0/rows").asLong()).isEqualTo(3);
        assertThat(tables.at("/0/runs").findValuesAsText("number")).containsExactly("2");
        assertThat(tables.at("/1/exists").toString()).isEqualTo("false");
        assertThat(shop.call("status", "Order").done()).startsWith("order_features on SQLite: 3 rows, 0 stale");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "%s?busy_timeout=100", "file:%s", "file://%s?cache=private", "file://localhost%s"})
    void aMistypedSqliteFileIsNotCreated(String form) {
        Path slip = shop.folder().resolve("shpo.db");
        String url = " --url jdbc:sqlite:" + form.formatted(slip);

        for (String command : List.of("status Order", "get Order 1", "export Order --to a.csv", "catalog Order")) {
            assertThat(Outcome.of((Object[]) (command + url).split(" ", -1)).failed())
                    .contains("no SQLite file " + slip);
        }
        assertThat(Outcome.of((Object[]) ("plan Order" + url).split(" ", -1)).err())
                .contains("A run would create it");
        assertThat(slip).doesNotExist();
    }

    @Test
    void aSqliteUriWithEscapesIsFound() throws IOException {
        Files.copy(shop.folder().resolve("shop.db"), shop.folder().resolve("a b+100%.db"));

        assertThat(Outcome.of("status", "Order", "--url", "jdbc:sqlite:file:" + shop.folder() + "/a%20b+100%.db")
                        .done())
                .contains("3 rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"all.csv", "all.csv.gz", "all.parquet"})
    void whatIsExportedCanBeReadAgain(String name) {
        Path file = shop.folder().resolve(name);

        assertThat(shop.call("export", "Order", "--to", file).done()).startsWith("Wrote 3 rows");
        JsonNode found = Outcome.of("infer", file, "--json").json();
        assertThat(found.get("rows").asLong()).isEqualTo(3);
        assertThat(found.findValuesAsText("source")).containsExactly("order_id", "placed_on", "note", "total");
    }

    @Test
    void catalogWritesOnePageForBothKindsOfSet() throws IOException {
        Path page = shop.folder().resolve("site/features.html");
        shop.createRawOrders();
        shop.execute(
                "CREATE TABLE sales (customer_id INT, sold_on DATE, items INT)",
                "INSERT INTO sales VALUES (7, '2024-01-05', 1)");
        shop.call("run", "Sale").done();

        Outcome catalog = shop.call("catalog", "Order", "Sale", "--to", page, "--title", "Corner shop");

        assertThat(catalog.done()).contains(page.toUri().toString());
        assertThat(catalog.err()).isEmpty();
        assertThat(page).content().contains("Corner shop", "order_features", "sale_features");
    }

    @Test
    void catalogExitsWith1WhenAPartOfThePageIsMissing() throws IOException {
        Path page = shop.folder().resolve("features.html");

        Outcome catalog = shop.call("catalog", "Order", "--from", shop.file("empty.csv", ""), "--to", page);

        assertThat(catalog.exitCode()).isEqualTo(1);
        assertThat(catalog.err()).contains("The source could not be read");
        assertThat(page).content().contains("order_features");
    }
}
