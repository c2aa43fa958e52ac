package dev.featwright.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.files.Csv;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.RunReport;
import dev.featwright.spark.internal.job.JobCommand;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobFilesTest {

    private static final String HEADER = "id,due,amount,payer\n";
    private static final LocalDate DUE = LocalDate.of(2026, 3, 25);

    @FeatureSet(key = "id")
    record Bill(
            long id,
            @Feature LocalDate due,
            @Feature BigDecimal amount,
            @Feature @Nullable String payer) {}

    @FeatureSet(key = "payer", eventId = "id")
    record Debt(long id, String payer, BigDecimal amount) {

        @Feature(merge = Merge.SUM)
        long owed() {
            return amount.longValueExact();
        }
    }

    /** Stands for a file system that only the cluster knows. */
    public static final class Lake extends RawLocalFileSystem {
        @Override
        public URI getUri() {
            return URI.create("lake://bills/");
        }
    }

    private final StringWriter printed = new StringWriter();
    private final Map<String, String> environment = new HashMap<>();
    private final SparkSession spark = TestSpark.session().newSession();

    @TempDir
    private Path folder;

    private int job(Object from, String... more) {
        return job(Bill.class, from, more);
    }

    private int debts() {
        return job(Debt.class, folder.resolve("in"), new String[] {"--format=csv", toParquet(), "--write=overwrite"});
    }

    private int job(Class<?> set, Object from, String[] more) {
        PrintWriter out = new PrintWriter(printed, true);
        String[] args = Stream.concat(Stream.of(set.getName(), "--from=" + from), Stream.of(more))
                .toArray(String[]::new);
        return new JobCommand(List.of(), () -> spark, environment).execute(out, out, args);
    }

    private String toParquet() {
        return "--to-parquet=" + folder.resolve("out");
    }

    private List<BillFeatures> written() {
        return Outputs.read(BillFeatureSet.DEFINITION, Parquet.folder(folder.resolve("out")));
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text, ISO_8859_1);
    }

    private static BillFeatures bill(long id, String amount, @Nullable String payer) {
        return new BillFeatures(id, DUE, new BigDecimal(amount).setScale(9), payer);
    }

    @Test
    void eachFileOfAFolderIsReadAsItWasSaved() throws IOException {
        file(
                "in/a b.csv",
                "Bills\r\n\r\nPayer;ID;Due;Amount\r\nMüller;1;25.03.2026;1.234,5\r\nMöller;2;25.03.2026;1.000\r\n");
        file("in/c.csv", HEADER + "3,2026-03-25,1e3,\"\"\n4,2026-03-25,4,\n");
        file("in/_SUCCESS", "done");
        spark.conf().set("fs.lake.impl", Lake.class.getName());

        for (String in : List.of(folder.resolve("in").toString(), "lake://bills" + folder.resolve("in"))) {
            int status = job(in, "--format=csv", "--option=charset=windows-1252", toParquet(), "--write=overwrite");

            assertThat(status).as(printed.toString()).isZero();
            assertThat(written())
                    .containsExactlyInAnyOrder(
                            bill(1, "1234.5", "Müller"),
                            bill(2, "1000", "Möller"),
                            bill(3, "1000", ""),
                            bill(4, "4", null));
        }
    }

    @Test
    void anEventThatTwoFilesHoldCountsOnceAndAnyOtherRepeatIsRefused() throws IOException {
        file("in/a.csv", "id,payer,amount\n1,Ann,1\n2,Ann,10\n");
        file("in/b.csv", "id,payer,amount\n2,Ann,10\n3,Ann,100\n");

        assertThat(debts()).as(printed.toString()).isZero();
        assertThat(Outputs.read(DebtFeatureSet.DEFINITION, Parquet.folder(folder.resolve("out"))))
                .containsExactly(new DebtFeatures("Ann", 111L));

        file("in/b.csv", "id,payer,amount\n2,Ann,11\n");
        assertThat(debts()).isOne();
        file("in/b.csv", "id,payer,amount\n3,Ann,100\n3,Ann,100\n");
        assertThat(debts()).isOne();
        assertThat(printed.toString()).contains("(id = 2) comes twice", "(id = 3) comes twice");
    }

    @Test
    void whatWouldBeMisreadStopsTheJobAndIsNamed() throws IOException {
        Path open = file("open.csv", HEADER + "1,2026-03-25,1,\"Ann\n2,2026-03-25,2,Bob\n");
        Path latin = file("latin.csv", HEADER + "1,2026-03-25,1,Müller\n");
        Path twice =
                file("twice.json", "{\"id\":1,\"due\":\"2026-03-25\",\"amount\":1,\"amount\":2,\"payer\":\"Ann\"}");

        assertThat(job(open, "--format=csv", toParquet())).isOne();
        assertThat(job(latin, "--format=csv", "--option=charset=UTF-8", toParquet()))
                .isOne();
        assertThat(job(twice, "--format=json", toParquet())).isOne();
        assertThat(job(open, "--format=csv", "--option=sep=;", toParquet())).isOne();

        assertThat(printed.toString())
                .contains("open.csv, line 2", "latin.csv, line 2: the bytes are not UTF-8", "twice.json, line 1")
                .contains("The option sep=; cannot be used");
    }

    @Test
    void sparksOwnReaderCountsTheFieldsOfALine() throws IOException {
        Path sound = file("sound.csv", "id,due,amount,payer,note\n1,2026-03-25,1234.5,Ann,x\n");
        Path shifted = file("shifted.csv", "id,due,amount,payer,note\n1,2026-03-25,1,234.5,Ann,x\n");

        assertThat(job(sound, "--format=spark-csv", toParquet())).isZero();
        assertThat(job(shifted, "--format=spark-csv", toParquet(), "--write=overwrite"))
                .isOne();

        assertThat(written()).containsExactly(bill(1, "1234.5", "Ann"));
    }

    @Test
    void aBadCellIsQuarantinedAndALocalRunOfTheFileFindsNothingToChange() throws Exception {
        Engine engine = Engine.POSTGRESQL;
        assumeTrue(Servers.selected().contains(engine) && Servers.find(engine).isPresent(), Servers.howToGet(engine));
        try (TestDatabase database = Servers.require(engine).createDatabase()) {
            environment.put("FEATWRIGHT_URL", database.url());
            Path csv = file("bills.csv", HEADER + "1,3/25/26,1,\"\"\n2,3/25/26,2,Bob\n");
            assertThat(job(csv, "--format=csv", "--to-database"))
                    .as(printed.toString())
                    .isZero();
            file("bills.csv", HEADER + "1,3/25/26,1,\"\"\n2,3/25/26,$2,Bob\n3,3/25/26,$3,Cy\n4,3/25/26,4,Di\n");

            assertThat(job(csv, "--format=csv", "--to-database")).isOne();
            assertThat(printed.toString()).contains("$3", "bills.csv, line 4");
            assertThat(job(csv, "--format=csv", "--to-database", "--quarantine", "--prune"))
                    .isZero();

            var local = BillFeatureSet.on(database.dataSource());
            assertThat(local.dao().findAll(List.of(1L, 2L, 3L, 4L)))
                    .containsExactlyInAnyOrder(bill(1, "1", ""), bill(2, "2", "Bob"), bill(4, "4", "Di"));
            RunReport report = local.from(Csv.file(csv))
                    .fetch(Fetch.ALL)
                    .onBadRow(OnBadRow.QUARANTINE)
                    .run();
            assertThat(report.unchanged()).isEqualTo(2);
        }
    }
}
