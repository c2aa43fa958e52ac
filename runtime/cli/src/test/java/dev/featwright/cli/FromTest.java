package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code --from} may name. */
class FromTest {

    private Shop shop;

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = new Shop(folder);
    }

    @Test
    void theDeclaredSourceATableOrAQuery() {
        shop.createRawOrders();
        shop.execute(
                "CREATE TABLE \"order\" AS SELECT order_id + 10 AS order_id, quantity, price, placed_on, note FROM raw_orders");

        shop.call(
                        "run",
                        "Order",
                        "--from",
                        "select * from raw_orders where order_id = ? and note = ?",
                        "--param",
                        1,
                        "--param",
                        "gift")
                .done();
        assertThat(keys()).containsExactly("1");
        shop.call("run", "Order").done();
        shop.call("run", "Order", "--from", "order").done();
        assertThat(keys()).containsExactly("1", "2", "11", "12");
    }

    @Test
    void aFolderWhoseOtherFilesArePassedOver() throws IOException {
        shop.file("in/a.csv", Shop.ORDERS);
        shop.file("in/B.TSV", (Shop.HEADER + "4,1,1,2024-06-03,\n").replace(',', '\t'));
        shop.file("in/README.md", "About these files");
        shop.file("in/2024/c.csv", Shop.HEADER + "5,1,1,2024-06-03,\n");
        Path folder = shop.folder().resolve("in");

        shop.call("run", "Order", "--from", folder).done();
        assertThat(keys()).containsExactly("1", "2", "3", "4");
        shop.call("run", "Order", "--from", folder, "--matching", "20../.*").done();
        assertThat(keys()).hasSize(5);

        shop.file("in/d.json", "[]");
        assertThat(shop.call("run", "Order", "--from", folder).misused()).contains("several formats", "--format");
    }

    @Test
    void aPatternsEndingNamesTheFormatUnlessItHasAlternatives() throws IOException {
        Path folder = shop.file("in/a.csv", Shop.ORDERS).getParent();
        shop.file("in/b.json", "[]");

        assertThat(shop.call("run", "Order", "--from", folder, "--matching", ".*\\.csv")
                        .done())
                .contains("3 inserted");
        assertThat(shop.call("run", "Order", "--from", folder, "--matching", "b\\.json|a\\.csv")
                        .misused())
                .contains("several formats");
    }

    @Test
    void theFilesThatArePassedOverAreNamed() throws IOException {
        Path folder = shop.file("in/a.csv", Shop.ORDERS).getParent();
        assertThat(shop.call("run", "Order", "--from", folder).err()).isEmpty();
        shop.file("in/b.txt", Shop.HEADER + "4,1,1,2024-06-03,\n");
        shop.file("in/c.csv.zip", "packed");
        shop.file("in/_SUCCESS", "done");

        Outcome unasked = shop.call("run", "Order", "--from", folder);
        Outcome selected = shop.call("run", "Order", "--from", folder, "--matching", "[ab].*");

        assertThat(unasked.done()).contains("0 inserted");
        assertThat(unasked.err()).contains("Passed over: b.txt, c.csv.zip. ", "--matching");
        assertThat(selected.done()).contains("1 inserted");
        assertThat(selected.err()).isEmpty();
    }

    @Test
    void jsonAndAFileWhoseEndingSaysNothing() throws IOException {
        String row = "{\"order_id\": %d, \"quantity\": 1, \"price\": 2, \"placed_on\": \"2024-05-31\", \"note\": null}";
        Path text = shop.file("orders.txt", Shop.ORDERS);

        assertThat(shop.call("run", "Order", "--from", text).misused()).contains("--format csv");
        shop.call("run", "Order", "--from", text, "--format", "csv").done();
        shop.call(
                        "run",
                        "Order",
                        "--from",
                        shop.file("a.jsonl", row.formatted(4)).toUri())
                .done();
        shop.call(
                        "run",
                        "Order",
                        "--from",
                        shop.file("b.json", "{\"data\": [" + row.formatted(5) + "]}"),
                        "--rows-at",
                        "data")
                .done();
        assertThat(keys()).containsExactly("1", "2", "3", "4", "5");
    }

    @Test
    void whatIsAmbiguousNamesTheFlagThatSettlesIt() throws IOException {
        Path file = shop.file("orders.csv", Shop.HEADER + "1,1,1,01/02/2026,\n");

        assertThat(shop.call("run", "Order", "--from", file).failed()).contains("line 2", "--date-order");
        assertThat(Outcome.of("infer", file).failed()).contains("--date-order");
        shop.call("run", "Order", "--from", file, "--date-order", "day-first").done();
        assertThat(shop.column("SELECT placed_on FROM order_features")).containsExactly("2026-02-01");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELEC * FROM raw_orders                  | 1 | A query starts with SELECT
            ~/orders.csv                             | 1 | Write $HOME
            exports/orders.csv                       | 1 | The working folder is
            ' '                                      | 2 | The source is empty
            jdbc:postgresql://127.0.0.1/shop         | 2 | --from-url
            postgres://ann:hunter2@127.0.0.1/shop    | 2 | --from-url
            kafka://127.0.0.1/orders                 | 2 | featwright stream
            redis://127.0.0.1                        | 2 | as --to
            """)
    void whatCannotBePlacedGetsAHint(String from, int exitCode, String hint) {
        Outcome outcome = shop.call("run", "Order", "--from", from);

        assertThat(outcome.err()).contains(hint).doesNotContain("hunter2", "--matching");
        assertThat(outcome.exitCode()).isEqualTo(exitCode);
    }

    @ParameterizedTest
    @ValueSource(strings = {"June", "june.csv", "June.cvs", "June.csv.gz"})
    void aFileOfASimilarNameIsOffered(String typed) throws IOException {
        Path meant = shop.file("June.csv", Shop.ORDERS);

        assertThat(shop.call("run", "Order", "--from", meant.resolveSibling(typed))
                        .failed())
                .contains("Did you mean " + meant + "?");
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThat(shop.call("run", "Order", "--from", "orders.csv").failed())
                .contains("no file or folder orders.csv.");
        assertThat(shop.call("run", "Order", "--from", "table 1.csv").failed())
                .contains("no file or folder table 1.csv.");
        assertThat(shop.call("run", "Order", "--from", "in/*.csv").failed()).contains("--matching");
        assertThat(shop.call("run", "Order", "--from", "orders.cvs").failed())
                .contains("no file or folder orders.cvs", "no such table");
    }

    @Test
    void aNameThatIsBothAFolderAndATableIsRefused() {
        // The tests' working directory has this folder.
        shop.execute("CREATE TABLE src (id INT)");

        assertThat(shop.call("run", "Order", "--from", "src").misused()).contains("./src", "SELECT * FROM src");
    }

    @Test
    void anOptionThatWouldDoNothingIsRefused() throws IOException {
        Path file = shop.file("orders.csv", Shop.ORDERS);

        assertThat(shop.call("run", "Order", "--from", file, "--rows-at", "data")
                        .misused())
                .contains("--rows-at");
        assertThat(shop.call("run", "Order", "--from", file, "--param", 1).misused())
                .contains("--param");
        assertThat(shop.call("run", "Order", "--separator", ";").misused()).contains("no file");
    }

    private List<String> keys() {
        return shop.column("SELECT order_id FROM order_features ORDER BY 1");
    }
}
