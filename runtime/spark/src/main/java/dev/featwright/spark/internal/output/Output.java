package dev.featwright.spark.internal.output;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.internal.Causes;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.spark.OutputReport;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Names;
import dev.featwright.spark.internal.rows.Streaming;
import dev.featwright.spark.internal.set.SetHandle;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.StructField;

/** What both kinds of output start from: the rows to write, the pipeline's options, and the place. */
final class Output {

    /** Whatever the session says, so that every reader sees the same times. */
    private static final Map<String, String> PORTABLE_FILES = Map.of(
            "spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS",
            "spark.sql.parquet.datetimeRebaseModeInWrite", "CORRECTED",
            "spark.sql.parquet.writeLegacyFormat", "false");

    final FeatureSetDefinition<?, ?, ?> definition;
    final Options options;
    final Dataset<Row> rows;
    final Path folder;

    Output(SetHandle<?> set, Dataset<?> source, String location) {
        Streaming.refuse(source);
        this.definition = set.definition();
        this.options = set.options();
        this.folder = new Path(location);
        Dataset<Row> table = TableRows.of(set, source);
        this.rows = BatchPlans.withSettings(
                table.select(Stream.of(table.schema().fields())
                        .map(Output::stored)
                        .toArray(org.apache.spark.sql.Column[]::new)),
                PORTABLE_FILES);
    }

    /** Neither format has a type for a duration, so it is a count of microseconds. */
    private static org.apache.spark.sql.Column stored(StructField field) {
        org.apache.spark.sql.Column value = Names.column(field.name());
        return field.dataType() instanceof DayTimeIntervalType
                ? value.cast("decimal(19, 6)")
                        .multiply(1_000_000)
                        .cast("bigint")
                        .as(field.name(), field.metadata())
                : value;
    }

    /** Does the work, and gives whatever goes wrong, on the driver or on an executor, as a {@link FeatwrightException}. */
    OutputReport write(Callable<OutputReport> work) {
        return Failures.translate(definition.table(), () -> {
            refuseIf(
                    !options.targets().isEmpty(),
                    "Targets follow a table in a database. Leave them out of the factory.");
            try {
                return work.call();
            } catch (Failure e) {
                throw e;
            } catch (Exception e) {
                if (e instanceof InterruptedException) {
                    Thread.currentThread().interrupt();
                }
                throw failure(e);
            }
        });
    }

    private Failure failure(Exception e) {
        Optional<FeatwrightException> inTask = Causes.first(FeatwrightException.class, e);
        if (inTask.isPresent()) {
            return new Failure(
                    inTask.get().stage(),
                    String.valueOf(inTask.get().getMessage()),
                    inTask.get().getCause());
        }
        Optional<TransferException> inReader = Causes.first(TransferException.class, e);
        if (inReader.isPresent()) {
            return new Failure(Stage.FETCH, String.valueOf(inReader.get().getMessage()), Secrets.redact(e));
        }
        // The outer ones say only that a task failed.
        List<Throwable> causes = Causes.of(e);
        String root = Secrets.redact(causes.get(causes.size() - 1).toString());
        return new Failure(Stage.WRITE, "Could not write to " + this + ": " + root, Secrets.redact(e));
    }

    FileSystem files() throws IOException {
        return folder.getFileSystem(rows.sparkSession().sessionState().newHadoopConf());
    }

    boolean isVacant() throws IOException {
        FileSystem files = files();
        return !files.exists(folder) || !files.listStatusIterator(folder).hasNext();
    }

    void refuseEmptySource(BooleanSupplier isEmpty) {
        refuseIf(
                !options.allowEmptySource() && isEmpty.getAsBoolean(),
                "The source is empty, or all its rows are filtered out, so every row of " + this
                        + " would be deleted. If that is meant, add allowEmptySource(true).");
    }

    static void refuseIf(boolean wrong, String reason) {
        if (wrong) {
            throw new Failure(Stage.PLAN, reason);
        }
    }

    @Override
    public String toString() {
        return Secrets.redact(folder.toString());
    }
}
