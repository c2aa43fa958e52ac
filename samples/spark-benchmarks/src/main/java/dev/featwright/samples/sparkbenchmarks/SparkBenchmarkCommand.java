package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.samples.benchmarks.report.Machine;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.Utils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. */
@Command(
        name = "scripts/benchmark-spark",
        description = "Times Featwright on Spark in local mode, and prints Markdown.",
        sortOptions = false,
        showDefaultValues = true)
public final class SparkBenchmarkCommand implements Callable<Integer> {

    enum Part {
        COMPUTE,
        WRITE,
        SCALE,
        FACTS,
        WIDE,
        TRAINING
    }

    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}. The default is all.")
    List<Part> parts = List.of(Part.values());

    @Option(names = "--rows", paramLabel = "N", description = "Source rows.")
    long rows = 10_000_000;

    @Option(names = "--repeats", paramLabel = "N", description = "Timed runs of each contender, after a warm-up.")
    int repeats = 5;

    @Option(names = "--help", usageHelp = true, description = "Prints this.")
    boolean help;

    private final PrintWriter out;

    private SparkBenchmarkCommand(PrintWriter out) {
        this.out = out;
    }

    public static void main(String[] args) {
        System.exit(commandLine(new PrintWriter(System.out, true, Charset.defaultCharset()))
                .execute(args));
    }

    static CommandLine commandLine(PrintWriter out) {
        return new CommandLine(new SparkBenchmarkCommand(out))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(out);
    }

    @Override
    public Integer call() throws IOException, SQLException {
        if (rows < 1 || repeats < 1) {
            throw new CommandLine.ParameterException(commandLine(out), "--rows and --repeats must be at least 1.");
        }
        try (SparkSession spark = SparkSession.builder()
                .master("local[*]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .getOrCreate()) {
            out.format(Locale.ROOT, "Spark %s in local mode, on %s.%n", spark.version(), Machine.describe());
            for (Part part : parts) {
                out.println();
                switch (part) {
                    case COMPUTE -> new ComputeRace(spark, rows, repeats).run(out);
                    case WRITE -> new WriteRace(spark, rows, repeats).run(out);
                    case SCALE -> new ScaleRace(spark, rows, repeats).run(out);
                    case FACTS -> new FactsRace(spark, scratch(), rows, repeats).runNarrow(out);
                    case WIDE -> new FactsRace(spark, scratch(), rows, repeats).runWide(out);
                    case TRAINING -> new TrainingRace(spark, scratch(), rows, repeats).run(out);
                }
            }
        }
        return 0;
    }

    /** Spark deletes it when the JVM ends. */
    private static Path scratch() {
        return Utils.createTempDir().toPath();
    }
}
