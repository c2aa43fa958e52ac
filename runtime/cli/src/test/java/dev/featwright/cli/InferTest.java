package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InferTest {

    private Shop shop;

    @BeforeEach
    void open(@TempDir Path folder) {
        shop = new Shop(folder);
    }

    @Test
    void theLastRowCountsAsMuchAsTheFirst() throws IOException {
        String rows = IntStream.range(1, 40_000)
                .mapToObj(id -> id + "," + id + ",1,1,1\n")
                .collect(Collectors.joining());
        Path file = shop.file("daily sales.csv", "Order ID,Line,code,price,count\n" + rows + "1,40000,C1,1.5,\n");

        assertThat(Outcome.of("infer", file, "--package", "com.shop").done())
                .startsWith("package com.shop;")
                .contains("all 40,000 rows", "key = \"line\"", "record DailySales(", "String code", "BigDecimal price")
                .containsPattern("@Nullable (Integer|Long) count");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name,customer_id a,1 b,2            | ["customer_id"]
            id,name 1,a ,b                      | ["name"]
            shop,day,n a,1,1 a,2,1 b,1,1        | ["shop","day"]
            sku,n a,1 A,1                       | ["sku"]
            price,n 1.5,1 2.5,1                 | []
            """)
    void proposesAKey(String rows, String key) throws IOException {
        Path file = shop.file("rows.csv", rows.replace(' ', '\n'));

        assertThat(Outcome.of("infer", file, "--json").json().get("key")).hasToString(key);
    }

    @Test
    void aRecordWithoutAKeyRunsAsItsCommentSays() throws IOException {
        Path file = shop.file("log.csv", "a,b\n1,x\n1,x\n");
        Path java = shop.folder().resolve("Log.java");

        assertThat(Outcome.of("infer", file, "--to", java).err()).contains("--write overwrite");
        assertThat(shop.call("run", java, "--from", file, "--write", "overwrite")
                        .done())
                .contains("2 inserted");
    }

    @Test
    void checksAKeyThatIsGiven() throws IOException {
        Path file = shop.file("rows.csv", "a,b,c,d\n1,1,1,1\n1,1,2,\n1,2,1,3\n2,1,1,4\n");

        assertThat(Outcome.of("infer", file, "--key", "a,B,c").done()).contains("key = {\"a\", \"b\", \"c\"}");
        assertThat(Outcome.of("infer", file, "--key", "c,a,b").done()).contains("key = {\"c\", \"a\", \"b\"}");
        assertThat(Outcome.of("infer", file, "--key", "a,b").failed()).contains("Several rows");
        assertThat(Outcome.of("infer", file, "--key", "d").failed()).contains("missing in 1");
        assertThat(Outcome.of("infer", file, "--key", "e").misused()).contains("Columns: a, b, c, d");
    }

    @Test
    void aFewCellsThatMakeTextOfNumbersAreNamedUnlessTheyAreCodes() throws IOException {
        Path file =
                shop.file("rows.csv", "id,invoice,price,note\n1,10,1.5,a\n2,11,#DIV/0!,b\n3,C12,2,5\nTotal,13,3.5,c\n");

        assertThat(Outcome.of("infer", file).err().lines())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("'id'", "'Total' in ", "line 5"),
                        warning -> assertThat(warning).contains("'price'", "'#DIV/0!' in ", "line 3", "--missing"));
        assertThat(Outcome.of("infer", file, "--missing", "#DIV/0!").done()).contains("@Nullable BigDecimal price");
    }

    @Test
    void neverReplacesAFile() throws IOException {
        Path java = shop.file("Order.java", "my features");

        assertThat(Outcome.of("infer", shop.file("orders.csv", Shop.ORDERS), "--to", java)
                        .failed())
                .contains("exists");
        assertThat(java).hasContent("my features");
    }

    @Test
    void columnsPastTheJvmsLimitAreLeftOutAndNamed() throws IOException {
        String header = IntStream.range(0, 300).mapToObj(at -> "c" + at).collect(Collectors.joining(","));
        Path file = shop.file("wide.csv", header + "\n" + header.replace("c", "900000000000"));
        Path java = shop.folder().resolve("Wide.java");

        assertThat(Outcome.of("infer", file, "--to", java).err()).contains("left out");
        assertThat(java).content().contains("Left out: \"c299\"");
        assertThat(shop.call("run", java, "--from", file).done()).contains("1 inserted");
    }

    @ParameterizedTest
    @EnumSource
    void aTableGivesARecordThatReadsIt(Engine engine) {
        try (TestDatabase database = Shop.database(engine)) {
            shop = new Shop(shop.folder(), database.url());
            Path java = shop.folder().resolve("Visit.java");
            shop.execute(
                    "CREATE TABLE visits (visit_id BIGINT, paid DECIMAL(9, 2), score DOUBLE PRECISION, known BOOLEAN, seen_on DATE, seen_at %s, zip VARCHAR(9))"
                            .formatted(engine == Engine.POSTGRESQL ? "TIMESTAMP" : "DATETIME"),
                    "INSERT INTO visits VALUES (1, 1.25, 0.5, TRUE, '2024-05-31', '2024-05-31 10:00:00', '007'), (2, 3, NULL, FALSE, '2024-06-01', '2024-06-01 11:00:00', '10')");

            assertThat(shop.call("infer", "visits", "--to", java, "--json")
                            .json()
                            .findValuesAsText("type"))
                    .containsExactly("long", "BigDecimal", "Double", "boolean", "LocalDate", "LocalDateTime", "String");
            assertThat(shop.call("run", java).done()).contains("2 inserted");
            assertThat(shop.call("infer", "SELECT zip AS \"Zip code\"\nFROM visits")
                            .done())
                    .contains("source = \"SELECT zip AS \\\"Zip code\\\"\\nFROM visits\"", "String zipCode");
        }
    }

    @Test
    void postgresqlsIntervalsAndArraysOfNumbersKeepTheirKindWhereEveryValueFits() {
        try (TestDatabase database = Shop.database(Engine.POSTGRESQL)) {
            shop = new Shop(shop.folder(), database.url());
            Path java = shop.folder().resolve("Trip.java");
            shop.execute(
                    "CREATE TABLE trips (id INT, took INTERVAL, term INTERVAL, stops INT[], gaps INT[])",
                    "INSERT INTO trips VALUES (1, '-1 day +02:00:00.5', '1 day', '{1,2}', '{1}'), (2, '3 days', '1 month 1 day', '{3}', '{1,NULL}'), (3, '-00:05', '0', '{}', '{}')");

            assertThat(shop.call("infer", "trips", "--to", java, "--json")
                            .json()
                            .findValuesAsText("type"))
                    .containsExactly("int", "Duration", "String", "double[]", "String");
            assertThat(shop.call("run", java).done()).contains("3 inserted");
        }
    }

    @Test
    void sqlitesValuesDecideAndNotItsDeclaredTypes() {
        shop.execute(
                "CREATE TABLE loose (id INTEGER, n INTEGER, code INTEGER)",
                "INSERT INTO loose VALUES (1, 1, 1), (2, 2.5, 'C2')");

        assertThat(shop.call("infer", "loose", "--json").json().findValuesAsText("type"))
                .containsExactly("long", "double", "String");
        assertThat(shop.call("infer", "SELECT * FROM loose WHERE id > 2").failed())
                .contains("no rows");
        assertThat(shop.call("infer", "SELECT nope FROM loose").failed()).contains("nope");
    }
}
