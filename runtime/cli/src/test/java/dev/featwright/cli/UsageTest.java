package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {

    private static final List<String> COMMANDS = List.of(
            "infer",
            "validate",
            "plan",
            "run",
            "schedule",
            "stream",
            "serve",
            "status",
            "get",
            "catalog",
            "export",
            "ddl",
            "completion");

    @TempDir
    Path folder;

    @Test
    void everyCommandHasHelpWithExamplesAndIsInTheManual() throws IOException {
        String manual = Files.readString(Path.of("../../docs/reference/commands.md"));

        for (String command : COMMANDS) {
            String help = Outcome.of(command, "--help").done();
            assertThat(Outcome.of("--help").done()).contains("\n  " + command + " ");
            assertThat(help).contains("Usage: featwright " + command, "Examples:");
            assertThat(manual).contains("`" + command);
            Pattern.compile("--[a-z-]+")
                    .matcher(help)
                    .results()
                    .forEach(flag -> assertThat(manual).contains(flag.group()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            stats Order                                      | There is no command stats. Similar: status
            run                                              | Missing required parameter: 'SET'
            run Order --chunksize 5                          | There is no option --chunksize. Similar: --charset, --chunk-size
            run Order --write replace                        | 'replace' is none of upsert, insert, overwrite
            run Order --lock-timeout 5                       | no length of time
            run Order                                        | Name the database with --url
            run Order --url shop.db                          | Write jdbc:sqlite:shop.db
            run Ordr --url jdbc:sqlite::memory:              | Sets: Order, Payment
            run Order --url jdbc:sqlite::memory: --limit 0   | limit must be at least 1
            run Order --url jdbc:sqlite::memory: --filter ok | It has: returned, sold
            run Order --url jdbc:sqlite::memory: --append-format csv | goes with --append-to
            run Order --from a.csv --from b.csv              | --from is given more than once
            run Order --into a --url x --url y               | --url is given more than once
            plan Order --limit 5 --prune --prune             | --prune is given more than once
            infer a.csv --zone UTC --missing x --zone UTC    | --zone is given more than once
            run Order --charset utf-9                        | 'utf-9' is no encoding
            run Order --zone Mars                            | 'Mars' is no zone
            status Order ../../samples/retail/lines.csv --url jdbc:sqlite::memory: | is a data file
            infer ../../samples/retail/lines.csv --name record | record cannot name the record
            export Sale --script sqlite --into a --to a.sql  | --into does not apply to a script
            schedule Order --cron @daily                     | Missing required option: '--cron-zone
            schedule Order --cron 5 --cron-zone UTC          | is no cron expression. Give five fields
            stream Stock --topic a                           | Name the source
            stream Stock --kinesis a --error-topic b         | A command reads one source
            stream Stock --kinesis a --start-at 2024-05-31   | has no offset
            stream Stock --kafka a:1 --topic a --error-topic a | would go round
            serve Stock --ingest Order                       | Sets: Stock.
            serve Stock --to redis                           | Name one with --ingest
            serve Stock --token hunter2                      | Put the token in FEATWRIGHT_TOKEN
            run Order --url jdbc:sqlite::memory: --to redis  | FEATWRIGHT_REDIS_URL, which is not set
            run Order --url jdbc:sqlite::memory: --to a:6379 | a URL such as redis://
            run Order --url jdbc:sqlite::memory: --max-age 1d | goes with Redis
            ddl java.lang.String --dialect sqlite            | is not a record
            ddl Missing.java --dialect sqlite                | There is no file Missing.java
            ddl Order Sale --dialect sqlite                  | Sale is one too many
            export Order --to orders.xlsx                    | ends in .csv or .parquet
            """)
    void wrongUsageIsNamed(String line, String message) {
        assertThat(Outcome.of((Object[]) line.split(" ", -1)).misused()).contains(message);

        Outcome forPrograms = Outcome.of((Object[]) (line + " --json").split(" ", -1));
        assertThat(forPrograms.json().at("/error/message").asText()).contains(message);
        assertThat(forPrograms.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "catalog Order --to s3://lake/catalog.html",
                "catalog Order --to file:/site/catalog.html",
                "infer orders.csv --to s3://lake/Order.java",
                "export Sale --script sqlite --to s3://lake/sales.sql"
            })
    void whatIsWrittenOnlyToDiskRefusesAUri(String line) {
        assertThat(Outcome.of((Object[]) line.split(" ", -1)).misused()).contains("--to", "is a URI. Give a path");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdbc:sqlite:", "jdbc:sqlite:file:", "jdbc:sqlite:?busy_timeout=100"})
    void aSqliteUrlWithoutAFileIsRefused(String url) throws IOException {
        Path orders = new Shop(folder).file("orders.csv", Shop.ORDERS);

        assertThat(Outcome.of("run", "Order", "--from", orders, "--url", url).misused())
                .contains("names no file");
    }

    @Test
    void helpIsACommandTooAndTheVersionIsKnown() {
        assertThat(Outcome.of("help", "run").done())
                .isEqualTo(Outcome.of("run", "--help").done())
                .containsSubsequence("Database:", "--url", "Reading files:", "--separator");
        assertThat(Outcome.of("--version").done()).matches("featwright \\d+\\.\\d+\\.\\S+\n");
    }

    @Test
    void noArgumentsGiveTheHelp() {
        assertThat(Outcome.of().misused()).contains("Commands:");
    }

    @Test
    void aStackTraceIsPrintedOnRequest() {
        assertThat(new Shop(folder).call("run", "Order").failed()).contains("raw_orders");
        assertThat(new Shop(folder).call("run", "Order", "--debug").err()).contains("    at dev.featwright.");
    }

    @Test
    void aFileThatDoesNotCompileGetsTheCompilersMessage() throws IOException {
        Path file = new Shop(folder)
                .file("Part.java", "@dev.featwright.FeatureSet(key = \"idd\")\trecord Part(long id) {}");

        assertThat(Outcome.of("ddl", file, "--dialect", "sqlite").failed())
                .contains("Part.java:1", "UnknownKey", ") record Part");
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();

        assertThat(Main.create()
                        .execute(closed, new PrintWriter(Writer.nullWriter()), "ddl", "Order", "--dialect", "sqlite"))
                .isOne();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anArgumentThatTheLocaleGarblesIsRefused() throws Exception {
        List<String> command =
                new ArrayList<>(List.of("sh", "-c", "LC_ALL=C \"$@\" \"$(printf 'Z\\303\\274rich')\"", "sh"));
        command.addAll(Child.java("-Xmx64m", "run", "Order", "--from", "SELECT ?", "--param"));

        try (Child child = Child.start(folder, command)) {
            assertThat(child.outcome().misused()).contains("LC_ALL=C.UTF-8");
        }
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource(delimiter = '|', textBlock = """
            sta                     | status
            run --pru               | --prune
            run --ddl c             | create-only
            run --on-change r       | revert
            run --on-bad-row q      | quarantine
            plan --fetch af         | after-max-key
            infer --date-order d    | day-first
            ddl Order --dialect p   | postgresql
            """)
    void bashCompletes(String typed, String word) throws Exception {
        new Shop(folder).file("completion.bash", Outcome.of("completion").done());
        String tab = "source completion.bash; COMP_LINE='featwright " + typed + "'; COMP_WORDS=($COMP_LINE);"
                + " COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_featwright; echo $COMPREPLY";

        try (Child bash = Child.start(folder, List.of("bash", "-c", tab))) {
            assertThat(bash.outcome().done()).isEqualTo(word + "\n");
        }
    }
}
