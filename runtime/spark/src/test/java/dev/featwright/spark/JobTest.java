package dev.featwright.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.parquet.Parquet;
import dev.featwright.spark.internal.job.JobCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobTest {

    private static final String SHARE = ComputeTest.Share.class.getName();

    private final StringWriter printed = new StringWriter();

    @TempDir
    private Path folder;

    private int job(String... args) {
        PrintWriter out = new PrintWriter(printed, true);
        return new JobCommand(List.of(), TestSpark::session, Map.of()).execute(out, out, args);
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
    void aPasswordInAnArgumentIsRefusedAndNotRepeated() {
        assertThat(job(SHARE, "--from=x", "--option", "password=hunter2", "--to-database"))
                .isEqualTo(2);
        assertThat(job(SHARE, "--from=nostore://me:hunter2@127.0.0.1/x", "--to-database"))
                .isEqualTo(2);

        assertThat(printed.toString()).contains("holds a password").doesNotContain("hunter2");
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
