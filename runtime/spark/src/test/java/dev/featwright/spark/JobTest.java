package dev.featwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.parquet.Parquet;
import dev.featwright.spark.internal.job.JobCommand;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobTest {

    private static final String SHARE = ComputeTest.Share.class.getName();

    private final StringWriter printed = new StringWriter();

    private final Map<String, String> environment = new HashMap<>();

    @FeatureSet(key = "id")
    record Price(long id, @Feature BigDecimal amount) {}

    @TempDir
    private Path folder;

    private int job(String... args) {
        PrintWriter out = new PrintWriter(printed, true);
        return new JobCommand(List.of(), TestSpark::session, environment).execute(out, out, args);
    }

    private int fromCsv(String text) throws IOException {
        Path csv = Files.writeString(folder.resolve("shares.csv"), text);
        return job(
                SHARE,
                "--from",
                csv.toString(),
                "--format=csv",
                "--to-parquet",
                folder.resolve("out").toString(),
                "--write=overwrite");
    }

    @Test
    void aRecordIsFoundByItsNameAndADamagedLineStopsTheJob() throws IOException {
        assertThat(fromCsv("note,id,part,whole\n\"a \"\"b\"\",\nc\",9007199254740993,1,4\n"))
                .isZero();
        assertThat(fromCsv("note,id,part,whole\nx,1,1,4,surplus\n")).isOne();

        assertThat(Outputs.read(ShareFeatureSet.DEFINITION, Parquet.folder(folder.resolve("out"))))
                .containsExactly(new ShareFeatures(9007199254740993L, 0.25, 20));
    }

    @Test
    void jsonReachesTheEnvironmentsDatabaseWithEveryDigit() throws Exception {
        Engine engine = Engine.POSTGRESQL;
        assumeTrue(Servers.selected().contains(engine) && Servers.find(engine).isPresent(), Servers.howToGet(engine));
        String amount = "12345678901234567890.000000001";
        Path json = Files.writeString(folder.resolve("prices.json"), "{\"id\": 1, \"amount\": " + amount + "}");
        try (TestDatabase database = Servers.require(engine).createDatabase()) {
            environment.put("FEATWRIGHT_URL", database.url());

            int status =
                    job(Price.class.getName(), "--from=" + json, "--format=json", "--to-database", "--table=prices");

            assertThat(status).as(printed.toString()).isZero();
            assertThat(PriceFeatureSet.on(database.dataSource())
                            .into("prices")
                            .dao()
                            .find(1L))
                    .contains(new PriceFeatures(1, new BigDecimal(amount)));
        }
    }

    @Test
    void aPasswordInAnArgumentIsRefusedAndNotRepeated() {
        assertThat(job(SHARE, "--from=x", "--option", "password=hunter2", "--to-database"))
                .isEqualTo(2);
        assertThat(job(SHARE, "--from=nostore://me:hunter2@127.0.0.1/x", "--to-database"))
                .isEqualTo(2);
        for (String query : List.of(
                "SELECT * FROM t WITH ('password' = 'hunter2')",
                "CREATE TEMPORARY VIEW t USING jdbc OPTIONS (password 'hunter2')")) {
            assertThat(job(SHARE, "--query", query, "--to-database")).isEqualTo(2);
        }
        assertThat(job(SHARE, "--from=nostore://127.0.0.1/x?sv=1&sig=hunter2", "--to-database"))
                .isEqualTo(2);

        assertThat(printed.toString()).contains("holds a password").doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fs.s3a.secret.key",
                "awsSecretAccessKey",
                "sfPassword",
                "password2",
                "apiKey",
                "pem_private_key",
                "credentials",
                "fs.azure.account.key.shop.dfs.core.windows.net",
                "fs.azure.account.oauth2.client.secret.shop.dfs.core.windows.net"
            })
    void soIsAnyOtherSecret(String option) {
        assertThat(job(SHARE, "--from=x", "--option", option + "=hunter2", "--to-database"))
                .isEqualTo(2);
        assertThat(printed.toString()).contains("holds a password").doesNotContain("hunter2");
    }

    @Test
    void aColumnThatOnlyStartsLikeASecretIsTaken() {
        String query = "SELECT 1 AS id, 1 AS part, 2 AS whole FROM VALUES (3, 0) t(token_count, password_resets)"
                + " WHERE token_count=3 AND password_resets=0";

        assertThat(job(SHARE, "--query", query, "--to-parquet=" + folder.resolve("out")))
                .as(printed.toString())
                .isZero();
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThat(job("Nothing", "--query=SELECT 1", "--to-database")).isEqualTo(2);
        assertThat(job(SHARE, "--query=SELECT 1", "--to-database")).isOne();
        assertThat(job(SHARE, "--query=SELECT 1")).isEqualTo(2);

        assertThat(printed.toString())
                .contains("no feature set Nothing", "FEATWRIGHT_URL is not set", "Missing required");
    }
}
