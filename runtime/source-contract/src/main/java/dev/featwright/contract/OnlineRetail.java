package dev.featwright.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The 541,909 invoice lines of Online Retail (Daqing Chen et al., 2012). A test is skipped without them. */
public final class OnlineRetail {

    /** Makes the source in another JVM. A lambda may use local strings and numbers, but not the test's fields. */
    @FunctionalInterface
    public interface Opener extends Serializable {
        Source open() throws Exception;
    }

    private static final List<Column> COLUMNS = List.of(
            Column.of("line_id", ValueType.LONG),
            Column.of("invoice_no", ValueType.TEXT),
            Column.of("stock_code", ValueType.TEXT),
            Column.of("description", ValueType.TEXT),
            Column.of("quantity", ValueType.INT),
            Column.of("invoiced_at", ValueType.DATE_TIME),
            Column.decimal("unit_price", 12, 3),
            Column.of("customer_id", ValueType.LONG),
            Column.of("country", ValueType.TEXT));

    private OnlineRetail() {}

    /** The data set as it is published, in gzipped CSV. */
    public static Path file() {
        Path file = Path.of(System.getProperty("featwright.data", ""), "online-retail.csv.gz");
        assumeTrue(Files.isRegularFile(file), "Name the folder of the public data with -Dfeatwright.data.");
        return file.toAbsolutePath();
    }

    /** The lines as typed rows, to store in another source. */
    public static Table table() {
        Path file = file();
        return new Table("online_retail", COLUMNS, () -> lines(file).skip(1).map(OnlineRetail::values));
    }

    /**
     * Checks, in a JVM with a heap of 256 MB, that the source gives the known totals and that a second run writes
     * nothing.
     *
     * @param folder for the feature table and the log
     */
    public static void check(Path folder, Opener opener) throws IOException, InterruptedException {
        Path job = Files.createTempDirectory(folder, "retail");
        Path log = job.resolve("log");
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(job.resolve(RetailJob.OPENER)))) {
            out.writeObject(opener);
        }
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        RetailJob.class.getName(),
                        job.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(10, TimeUnit.MINUTES);
            String output = new String(Files.readAllBytes(log), UTF_8);
            assertThat(ended).as("the job has ended: %s", output).isTrue();
            assertThat(process.exitValue()).as("the job's status: %s", output).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    private static Stream<CsvRecord> lines(Path file) {
        try {
            return CsvReader.builder()
                    .ofCsvRecord(new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8))
                    .stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<@Nullable Object> values(CsvRecord line) {
        return Table.row(
                Long.valueOf(line.getField(0)),
                line.getField(1),
                line.getField(2),
                line.getField(3).isEmpty() ? null : line.getField(3),
                Integer.valueOf(line.getField(4)),
                LocalDateTime.parse(line.getField(5).replace(' ', 'T')),
                new BigDecimal(line.getField(6)).setScale(3),
                line.getField(7).isEmpty() ? null : Long.valueOf(line.getField(7)),
                line.getField(8));
    }
}
