package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingExportTest {

    private static final String COHORT = """
            buyer,order_id,cutoff,weight
            7,1,2024-02-01,15.3
            8,3,2024-03-31,2
            7,1,2024-02-01,15.3
            9,,2024-03-01,0.125
            """;

    private Shop shop;
    private Path cohort;
    private Path out;

    @BeforeEach
    void fill(@TempDir Path folder) throws IOException {
        shop = new Shop(folder);
        cohort = shop.file("cohort.csv", COHORT);
        out = folder.resolve("train.csv");
        Path sales = shop.file("sales.csv", Shop.SALES);
        shop.call("run", "Order", "--from", shop.file("orders.csv", Shop.ORDERS))
                .done();
        shop.call("run", "Spending", "--from", sales).done();
        shop.call("run", "Sale", "--from", sales, "--into", "months").done();
    }

    @Test
    void eachOptionGoesWithTheJoinBeforeIt() {
        String printed = export(
                        cohort,
                        "--join Sale --table months --key customer_id=buyer --features SUM__ITEMS --prefix last_ "
                                + "--max-age 10d --join Order --features total,note --with-later-edits "
                                + "--labels-of Spending --key customer_id=buyer")
                .done();

        assertThat(printed).startsWith("Wrote 4 rows");
        assertThat(out).hasContent("""
                buyer,order_id,cutoff,weight,last_SUM__ITEMS,total,note,SUM__ITEMS__ULT_MES__FORWARD
                7,1,2024-02-01,15.3,3.0,2.5,"gift",4.0
                8,3,2024-03-31,2.0,,0.3,"late",
                7,1,2024-02-01,15.3,3.0,2.5,"gift",4.0
                9,,2024-03-01,0.125,,,,
                """);
    }

    @Test
    void parquetKeepsTheValuesOfAQuerysRows() {
        shop.execute(
                "CREATE TABLE cohort (customer_id INT, cutoff DATE, weight DECIMAL)",
                "INSERT INTO cohort VALUES (7, '2024-02-01', 1.5), (7, '2024-03-01', 100.125), (8, '2024-01-01', 1)");
        out = shop.folder().resolve("train.parquet");
        export("SELECT * FROM cohort WHERE customer_id = ?", "--param 7 --join Spending --features SUM__ITEMS")
                .done();

        Path parquet = out;
        out = shop.folder().resolve("again.csv");
        export(parquet, "--labels-of Spending --prefix y_").done();

        assertThat(out).hasContent("""
                customer_id,cutoff,weight,SUM__ITEMS,y_SUM__ITEMS__ULT_MES__FORWARD
                7,2024-02-01,1.5,3.0,4.0
                7,2024-03-01,100.125,4.0,
                """);
    }

    @ParameterizedTest
    @CsvSource({"times.csv, 2024-02-01 08:00", "times.jsonl, 2024-02-01 08:00", "days.csv, 2024-02-01"})
    void aSpinesZoneSaysWhichInstantsCameBeforeIt(String name, String cutoff) throws IOException {
        // February starts in Tokyo at 15:00 on January 31 in UTC.
        String ratings = "customer_id,rated_at,stars\n7,2024-01-31T15:00Z,5\n7,2024-01-31T23:30Z,1\n";
        shop.call("run", "Rating", "--from", shop.file("ratings.csv", ratings)).done();
        Path spine = shop.file(
                name,
                (name.endsWith(".csv") ? "customer_id,cutoff\n7,%s\n" : "{\"customer_id\":7,\"cutoff\":\"%s\"}")
                        .formatted(cutoff));
        String joins = "--join Rating --join Spending --features SUM__ITEMS";

        export(spine, "--zone Asia/Tokyo " + joins).done();
        assertThat(out)
                .content()
                .contains("cutoff,stars,SUM__ITEMS\n7," + cutoff)
                .endsWith(",5,3.0\n");

        out = shop.folder().resolve("utc.parquet");
        export(spine, "--join Rating --prefix first_").done();
        Path parquet = out;
        out = shop.folder().resolve("utc.csv");
        export(parquet, joins).done();
        assertThat(out).content().contains("7," + cutoff).endsWith(",1,1,3.0\n");
    }

    @Test
    void aRefusalNamesTheFlagAndWritesNothing() {
        assertThat(export(cohort, "--join Spending --features SUM__ITEMS__ULT_MES__FORWARD")
                        .failed())
                .contains("looks FORWARD", "--labels-of");
        assertThat(export(cohort, "--join Spending").failed()).contains("\"customer_id\"", "--key");
        assertThat(out).doesNotExist();

        out = cohort;
        assertThat(export(cohort, "--join Order").failed()).contains("would replace");
        assertThat(cohort).hasContent(COHORT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --prefix a --join Order             | applies to the --join
            --join Order --prefix a --prefix b  | twice for one join
            --join Order --key order_id         | --key account=payer
            --join Order --max-age soon         | no length of time
            --join Order --into other           | with --table
            --join Order --param 1              | --param gives a value
            --json                              | at least one --join
            Order --join Order                  | not both
            --join Order --script sqlite        | not both
            """)
    void wrongUsageIsNamed(String flags, String message) {
        Outcome outcome = export(cohort, flags);

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out() + outcome.err()).contains(message);
    }

    @Test
    void aTablesDecimalsAreWrittenWithoutTheirPadding() {
        shop.call("export", "Order", "--to", out).done();

        assertThat(out).content().contains(",2.5\n", ",-10.0\n", ",0.3\n");
        assertThat(shop.call("export", "--to", out).misused()).contains("Name a set");
    }

    private Outcome export(Object spine, String flags) {
        return shop.call(Stream.concat(
                        Stream.of("export", "--spine", spine, "--time", "cutoff", "--to", out),
                        Stream.of(flags.split(" ", -1)))
                .toArray());
    }
}
