package dev.featwright.spark.run;

import dev.featwright.runtime.RunReport;
import dev.featwright.spark.Spark;
import dev.featwright.spark.SparkDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Predicate;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The driver of {@link StandaloneClusterTest}. Each round adds events, and one of its tasks hangs after it has staged some. */
public final class FaultyJob {

    static final List<String> ROUNDS = List.of("executor", "straggler", "driver");
    static final long EVENTS_PER_ROUND = 80_000;
    static final int SHOPS = 1000;

    /** More than a piece of the stage, and fewer than a task has. */
    private static final int ROWS_BEFORE_HANGING = 15_000;

    private FaultyJob() {}

    /** The events up to a round's end, counted from the 1 that came before the job. */
    static Dataset<Row> events(SparkSession spark, int rounds) {
        return spark.range(0, 1 + rounds * EVENTS_PER_ROUND, 1, 2)
                .selectExpr("id", "concat('shop ', id % " + SHOPS + ") AS shop", "id AS amount");
    }

    public static void main(String[] arguments) throws IOException {
        String folder = arguments[0];
        SparkDatabase database = SparkDatabase.at(Files.readString(Path.of(folder, "url")));
        SparkSession spark = SparkSession.builder().getOrCreate();
        for (String round : ROUNDS) {
            RunReport report = Spark.run(
                    TotalsFeatureSet.DEFINITION,
                    events(spark, ROUNDS.indexOf(round) + 1),
                    database,
                    source -> TotalsFeatureSet.on(source).filter(new Trap(Path.of(folder), round)));
            publish(Path.of(folder, round + ".fetched"), report.fetched());
        }
    }

    private static void publish(Path file, long number) throws IOException {
        Path draft = Files.createTempFile(file.getParent(), "draft", "");
        Files.move(Files.writeString(draft, String.valueOf(number)), file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The first attempt to get here hangs until it is stopped. Others wait for the test's word. */
    private static final class Trap implements Predicate<Object> {

        private final Path folder;
        private final String round;
        private int rows;

        Trap(Path folder, String round) {
            this.folder = folder;
            this.round = round;
        }

        @Override
        public boolean test(Object row) {
            try {
                if (++rows == ROWS_BEFORE_HANGING) {
                    Path awaited = folder.resolve(isFirst() ? "never" : round + ".go");
                    while (!Files.exists(awaited)) {
                        Thread.sleep(20);
                    }
                }
                return true;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(e);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private boolean isFirst() throws IOException {
            try {
                Files.createFile(folder.resolve(round + ".taken"));
            } catch (FileAlreadyExistsException taken) {
                return false;
            }
            publish(folder.resolve(round + ".pid"), ProcessHandle.current().pid());
            return true;
        }
    }
}
