package dev.featwright.samples.benchmarks.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class CompileBenchmarkTest {

    @Test
    void compilesWithAndWithoutTheProcessorAndPrintsATable() {
        StringWriter out = new StringWriter();

        int status = new CompileBenchmark()
                .commandLine()
                .setOut(new PrintWriter(out))
                .execute("--sets=2", "--warm-ups=0", "--repeats=1");

        assertThat(status).isZero();
        assertThat(out.toString()).contains("2 sets of 20 features", "| The processor's own time | ");
    }
}
