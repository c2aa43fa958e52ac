package dev.featwright.samples.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The command fails as soon as two contenders read or write different rows. */
class BenchmarkTest {

    private static final String INVOICE_LINES = """
            line_id,invoice_no,stock_code,description,quantity,invoiced_at,unit_price,customer_id,country
            1,100,A1,"TRAY, 7"" WIDE",6,2010-12-01 08:26:00,2.55,17850,United Kingdom
            2,C101,B2,,-1,2010-12-02 09:00:00,0.001,,France
            3,102,C3,LAMP,2,2010-12-03 17:45:00,0,12583,France
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void allPeersAgreeOnOrders(Engine engine) {
        Path chart = folder.resolve("chart.svg");

        String printed = run(
                engine,
                "--shapes orders --parts runs,idle,calls --rows 300 --shape-rows 300 --peers jdbc-upsert,jdbc-insert,spring-batch,jdbi,in-sql",
                "--chart",
                chart.toString());

        assertThat(printed)
                .containsSubsequence(
                        "JDBC upsert, s",
                        "JDBC insert, s",
                        "Spring Batch, s",
                        "Jdbi, s",
                        "In SQL, s",
                        "| backfill of a new feature |",
                        "nothing to do",
                        "| upsert, 10,000 rows |");
        assertThat(chart).content().contains("refresh, all changed");
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void thePeerAgreesOnEveryOtherShape(Engine engine) throws IOException {
        Path retail = Files.writeString(folder.resolve("retail.csv"), INVOICE_LINES);
        List<String> shapes = Stream.concat(Shapes.MADE_UP.stream().skip(1).map(Shape::name), Stream.of(Shapes.RETAIL))
                .toList();

        String printed = run(
                engine,
                "--parts runs,costly --shape-rows 400 --shapes " + String.join(",", shapes),
                "--retail",
                retail.toString());

        assertThat(printed)
                .containsSubsequence(
                        shapes.stream().map(shape -> "| " + shape + " |").toList());
        assertThat(printed)
                .containsSubsequence(
                        "Runs on retail, 2 rows", "Geometric mean", "JDBC, every core, s", "microseconds a row");
    }

    @Test
    void thePeerAgreesOnEventsFromKafka() {
        String printed = run(Engine.POSTGRESQL, "--parts kafka --rows 300");

        assertThat(printed).containsSubsequence("Hand-written consumer, s", "| new keys |", "| 10 events a key |");
    }

    @Test
    void thePeerAgreesOnASecondDatabase() {
        String printed = run(Engine.POSTGRESQL, "--parts remote --rows 300 --shape-rows 300");

        assertThat(printed)
                .containsSubsequence(
                        "rows of orders", "| first load |", "rows of sparse", "rows of payments", "| 1% new |");
    }

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void allPeersAgreeOnAggregates(Engine engine) {
        String printed = run(engine, "--parts aggregates --facts 300");

        assertThat(printed)
                .containsSubsequence(
                        "300 facts become 72 rows of 256 features",
                        "In SQL, s",
                        "DuckDB, s",
                        "| first run |",
                        "| new facts for 1% of the customers |",
                        "first run over the next");
    }

    @Test
    void redisAgreesWithJedisByHand() {
        assumeTrue(LocalRedis.isInstalled(), LocalRedis.HOW_TO_GET);

        String printed = run(Engine.SQLITE, "--parts redis --rows 120");

        assertThat(printed)
                .containsSubsequence(
                        "Jedis, hashes, s",
                        "| publishing every row |",
                        "| 100 | Jedis, packed |",
                        "| delivery of 100 changed |");
    }

    @Test
    void everyFormatAgreesWithSpringBatch() {
        String printed = run(Engine.SQLITE, "--parts files,profile,targets --rows 300 --shape-rows 200");

        assertThat(printed)
                .containsSubsequence(
                        "a file of 300 orders",
                        "Spring Batch, s",
                        "JSON lines, s",
                        "Parquet, s",
                        "a file of 200 payments",
                        "First load, s",
                        "Stored features alone, s",
                        "Full delivery, s",
                        "No target, s");
    }

    @Test
    void aggregatesCanBeRepeatedAlone() {
        String printed = run(Engine.SQLITE, "--alone --parts aggregates --facts 100", "--repeats", "2");

        assertThat(printed).contains("Medians of 2", "| first run |").doesNotContain("In SQL", "DuckDB");
    }

    @Test
    void childJvmsReportBack() {
        String printed = run(Engine.SQLITE, "--parts cold,scale --rows 100 --scale-shape merging");

        assertThat(printed)
                .containsSubsequence(
                        "start of a JVM",
                        "| nothing new |",
                        "Scale on merging",
                        "| 1,000 rows, s |",
                        "| refresh, nothing changed |");
    }

    @Test
    void theServerGivesTheRowsOfTheDao() {
        String printed = run(Engine.SQLITE, "--parts http --shape-rows 300");

        assertThat(printed).containsSubsequence("A constant, ms", "| 256 at once |", "| 1 at once |");
    }

    @Test
    void everyTaskGivesItsCount() {
        assumeTrue(LocalRedis.isInstalled(), LocalRedis.HOW_TO_GET);

        String printed = run(Engine.POSTGRESQL, "--parts sizes --shape-rows 100");

        assertThat(printed)
                .containsSubsequence(
                        "Runs on trips, 100 rows",
                        "Runs on trips, 1,000 rows",
                        "| Pipeline | from Delta |",
                        "| DAO |",
                        "| Redis |",
                        "| HTTP |",
                        "| Pipeline | totals, 1% new |");
    }

    @Test
    void childJvmsLoadEveryFormat() {
        String printed = run(Engine.SQLITE, "--parts file-scale --rows 20");

        assertThat(printed).containsSubsequence("| 200 rows, s |", "| CSV |", "| JSON lines |", "| Parquet |");
    }

    @Test
    void featwrightCanRunAlone() {
        String printed =
                run(Engine.SQLITE, "--alone --parts runs --shapes uuid,retail --runs new-rows --shape-rows 100");

        assertThat(printed)
                .contains("| 1% new |", "The retail shape was skipped")
                .doesNotContain("JDBC upsert", "first load");
    }

    @ParameterizedTest
    @CsvSource({
        "--shapes nonsense, no made-up shape",
        "--shape-rows 0, must be from 1",
        "--facts 99, --facts must be from 100",
        "--alone --chart chart.svg, --chart needs",
        "--chart no/such/chart.svg, does not exist",
        "--retail no-such.csv, Cannot read no-such.csv"
    })
    void refusesMistakesBeforeItStarts(String options, String message) {
        StringWriter printed = new StringWriter();
        StringWriter errors = new StringWriter();

        int status = BenchmarkCommand.commandLine(new PrintWriter(printed))
                .setErr(new PrintWriter(errors))
                .execute(options.split(" "));

        assertThat(status).isEqualTo(2);
        assertThat(errors.toString()).contains(message);
        assertThat(printed.toString()).isEmpty();
    }

    private static String run(Engine engine, String options, String... more) {
        String repeats = List.of(more).contains("--repeats") ? "" : "--repeats 1 ";
        String all = repeats + "--engines " + TestServers.of(engine).engine() + " " + options;
        StringWriter printed = new StringWriter();

        int status = BenchmarkCommand.commandLine(new PrintWriter(printed))
                .execute(Stream.concat(Stream.of(all.split(" ")), Stream.of(more))
                        .toArray(String[]::new));

        assertThat(status).isZero();
        return printed.toString();
    }
}
