package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real signals, to real processes. */
@EnabledOnOs(OS.LINUX)
class StopTest {

    private static final int CTRL_C = 3;
    private static final String SLEEPERS =
            "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()";

    @TempDir
    Path folder;

    @Test
    void ctrlCOnATerminalWipesTheBarAndLeavesTableAndTargetAsTheyWere() throws Exception {
        Shop shop = new Shop(folder);
        Path copy = folder.resolve("copy.csv");
        shop.call("run", "Stalling", "--from", amounts(shop, 1), "--to", copy).done();
        String before = Files.readString(copy);
        List<String> run = Child.java(
                "-Dstall.at=30000",
                "run",
                "Stalling",
                "--from",
                amounts(shop, 2),
                "--to",
                "copy.csv",
                "--url",
                shop.url(),
                "--threads",
                "one");

        try (Child child = Child.start(folder, Child.onTerminal(run))) {
            child.await(
                    () -> Files.exists(folder.resolve("stalled")) && child.out().contains(" left"));
            child.process().getOutputStream().write(CTRL_C);
            child.process().getOutputStream().flush();
            Outcome outcome = child.outcome();

            assertThat(outcome.exitCode()).isEqualTo(130);
            assertThat(outcome.out())
                    .containsPattern("\\[#+-*] +\\d+%  [\\d,]+ rows  [\\d,]+/s  \\d+:\\d\\d left")
                    .containsPattern("\r +\rStopped");
        }
        assertThat(shop.column("SELECT DISTINCT doubled FROM stalling_features"))
                .containsExactly("2");
        assertThat(copy).content().isEqualTo(before);
        assertThat(folder).isDirectoryNotContaining("glob:**{.tmp,-journal}");
    }

    @Test
    void aTableHasATimeLeftToo() throws Exception {
        Shop shop = new Shop(folder);
        shop.execute(
                "CREATE TABLE amounts AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 50000) SELECT id, 1 AS amount FROM n");
        shop.call("run", "Stalling", "--from", "amounts", "--limit", 10_000).done();
        List<String> run = Child.java(
                "-Dstall.at=42000", "run", "Stalling", "--from", "amounts", "--url", shop.url(), "--threads", "one");

        try (Child child = Child.start(folder, Child.onTerminal(run))) {
            child.await(
                    () -> Files.exists(folder.resolve("stalled")) && child.out().contains(" rows "));

            // Of the 40,000 rows that are new.
            assertThat(child.out())
                    .containsPattern(" (12%  5|25%  10|37%  15|50%  20|62%  25|75%  30),000 rows .* left");
        }
    }

    @Test
    void sigtermKeepsWhatWasCommittedAndTheNextRunFinishes() throws Exception {
        Shop shop = new Shop(folder);
        String file = amounts(shop, 1);

        try (Child child = Child.start(
                folder,
                Child.java(
                        "-Dstall.at=30000",
                        "run",
                        "Stalling",
                        "--from",
                        file,
                        "--url",
                        shop.url(),
                        "--commit-every",
                        "5000",
                        "--threads",
                        "one",
                        "--json"))) {
            child.await(() -> Files.exists(folder.resolve("stalled")));
            child.signal("TERM");
            Outcome outcome = child.outcome();

            assertThat(outcome.exitCode()).isEqualTo(143);
            assertThat(outcome.err()).as("no bar without a terminal").isEmpty();
            assertThat(outcome.json().at("/error/message").asText()).startsWith("Stopped");
        }
        long kept = shop.column("SELECT id FROM stalling_features").size();
        assertThat(kept).isIn(5_000L, 10_000L, 15_000L, 20_000L, 25_000L);
        assertThat(shop.call("run", "Stalling", "--from", file, "--json")
                        .json()
                        .at("/runs/0/inserted")
                        .asLong())
                .isEqualTo(50_000 - kept);
    }

    @Test
    void sigintCancelsTheQueryOnTheServer() throws Exception {
        try (TestDatabase database = Shop.database(Engine.POSTGRESQL)) {
            Shop shop = new Shop(folder, database.url());

            try (Child child = Child.start(
                    folder,
                    Child.java(
                            "-Xmx96m",
                            "run",
                            "Stalling",
                            "--url",
                            shop.url(),
                            "--from",
                            "SELECT 1 AS id, 1 AS amount FROM pg_sleep(600)"))) {
                child.await(() -> !shop.column(SLEEPERS).isEmpty());
                child.signal("INT");
                Outcome outcome = child.outcome();

                assertThat(outcome.exitCode()).isEqualTo(130);
                assertThat(outcome.err()).startsWith("Stopped").hasLineCount(1);
            }
            assertThat(shop.column(SLEEPERS)).isEmpty();
        }
    }

    @Test
    void aKillBetweenAFactSetsTablesLeavesThemInStepAndTheNextRunFinishes() throws Exception {
        try (TestDatabase database = Shop.database(Engine.POSTGRESQL)) {
            Shop shop = new Shop(folder, database.url());
            String sums = "spread_features__sum_u_b2";
            shop.execute(
                    "CREATE TABLE sales AS SELECT n::bigint AS customer_id, DATE '2024-01-05' AS sold_on, 'A' AS channel, 1.0 AS amount FROM generate_series(1, 6) n");
            shop.call("run", "Spread").done();
            shop.execute(
                    "UPDATE sales SET amount = 2",
                    "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(600); RETURN NEW; END'",
                    "CREATE TRIGGER stall BEFORE UPDATE ON " + sums
                            + " FOR EACH ROW WHEN (NEW.customer_id = 5) EXECUTE FUNCTION stall()");

            try (Child child = Child.of(
                    folder,
                    Map.of("FEATWRIGHT_URL", shop.url()),
                    "run",
                    "Spread",
                    "--commit-every",
                    1,
                    "--chunk-size",
                    1)) {
                child.await(() -> !shop.column(SLEEPERS).isEmpty());
                child.signal("KILL");
                assertThat(child.outcome().exitCode()).isEqualTo(137);
            }
            // A server that sleeps does not notice that its client has gone.
            shop.column("SELECT pg_cancel_backend(pid) FROM (" + SLEEPERS + ") s");
            shop.execute("DROP FUNCTION stall CASCADE");

            String both = "SELECT sum__amount || ' ' || sum__amount__sum_u__backward__2 FROM spread_features JOIN "
                    + sums + " USING (customer_id) ORDER BY customer_id";
            assertThat(shop.column(both))
                    .startsWith("2 2")
                    .endsWith("1 1", "1 1")
                    .containsOnly("2 2", "1 1");
            shop.call("run", "Spread").done();
            assertThat(shop.column(both)).hasSize(6).containsOnly("2 2");
        }
    }

    @Test
    void sigtermLeavesAnExportsFileAsItWas() throws Exception {
        Shop shop = new Shop(folder);
        shop.call(
                        "run",
                        "Stalling",
                        "--from",
                        "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 100000) SELECT id, 1 AS amount FROM n")
                .done();
        Path file = shop.file("exports/all.csv", "earlier");

        // Without a compiler, the rows take far longer than the signal.
        try (Child child = Child.start(
                folder, Child.java("-Xint", "export", "Stalling", "--url", shop.url(), "--to", file.toString()))) {
            child.await(() -> filesBeside(file).size() > 1);

            assertThat(child.terminate().err()).startsWith("Stopped").hasLineCount(1);
        }
        assertThat(filesBeside(file)).containsExactly(file);
        assertThat(file).hasContent("earlier");
    }

    @Test
    void sigtermCancelsATrainingSetsQueryAndLeavesNoFile() throws Exception {
        try (TestDatabase database = Shop.database(Engine.POSTGRESQL)) {
            Shop shop = new Shop(folder, database.url());
            Path sales = shop.file("data/sales.csv", Shop.SALES);
            shop.call("run", "Sale", "--from", sales).done();

            try (Child child = Child.of(
                    folder,
                    Map.of("FEATWRIGHT_URL", shop.url()),
                    "export",
                    "--join",
                    "Sale",
                    "--time",
                    "cutoff",
                    "--spine",
                    "SELECT 7 AS customer_id, DATE '2024-03-01' AS cutoff FROM pg_sleep(600)",
                    "--to",
                    "data/train.csv")) {
                child.await(() -> !shop.column(SLEEPERS).isEmpty());

                assertThat(child.terminate().err()).startsWith("Stopped").hasLineCount(1);
            }
            assertThat(shop.column(SLEEPERS)).isEmpty();
            assertThat(filesBeside(sales)).containsExactly(sales);
        }
    }

    private static List<Path> filesBeside(Path file) throws IOException {
        try (Stream<Path> files = Files.list(file.getParent())) {
            return files.toList();
        }
    }

    private static String amounts(Shop shop, int amount) throws IOException {
        String text = IntStream.rangeClosed(1, 50_000)
                .mapToObj(id -> id + "," + amount)
                .collect(Collectors.joining("\n", "id,amount\n", "\n"));
        return shop.file("amounts.csv", text).toString();
    }
}
