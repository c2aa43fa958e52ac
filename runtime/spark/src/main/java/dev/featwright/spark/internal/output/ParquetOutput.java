package dev.featwright.spark.internal.output;

import static dev.featwright.spark.internal.output.Output.refuseIf;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.NameList;
import dev.featwright.spark.OutputReport;
import dev.featwright.spark.internal.set.SetHandle;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.LongAccumulator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A whole table as a folder of Parquet files. It is written beside its place and then renamed, since Spark's own
 * overwrite deletes the old files before it has computed a row.
 */
public final class ParquetOutput {

    private static final Logger LOG = LoggerFactory.getLogger(ParquetOutput.class);
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    /** Object stores rename a folder one file at a time. */
    private static final Set<String> RENAMING_AT_ONCE = Set.of("file", "hdfs", "viewfs");

    private final Output output;
    private final FileSystem files;
    private final FileContext renames;
    private final Path folder;
    private final Path former;
    private final String marker;

    private ParquetOutput(Output output) throws IOException {
        this.output = output;
        String scheme = output.folder.toUri().getScheme();
        // Before the store is asked, whose library may not even be there.
        refuseObjectStore(scheme != null ? scheme : output.files().getScheme());
        this.files = output.files();
        this.folder = linkedBy(files.makeQualified(output.folder));
        // Unlike FileSystem, it never moves a folder into one that has appeared at the destination.
        this.renames = FileContext.getFileContext(folder.toUri(), files.getConf());
        this.former = beside("former");
        this.marker = "_featwright_" + output.definition.table().replaceAll("[^\\w.]", "_");
    }

    public static OutputReport write(SetHandle<?> set, Dataset<?> source, String location) {
        Output output = new Output(set, source, location);
        return output.write(() -> new ParquetOutput(output).write());
    }

    private OutputReport write() throws IOException {
        // A driver may have died between its two renames.
        restoreFormer();
        requireReplaceable();
        Path staged = beside(UUID.randomUUID().toString());
        try {
            long rows = stage(staged);
            if (requireReplaceable()) {
                output.refuseEmptySource(() -> rows == 0);
            }
            swapIn(staged);
            refreshCaches();
            deleteAbandoned();
            return new OutputReport(rows, 0, 0, 0);
        } finally {
            files.delete(staged, true);
        }
    }

    /** A rename would replace a symbolic link itself, and leave the old files to those who read its target. */
    private static Path linkedBy(Path place) throws IOException {
        if (!place.toUri().getScheme().equals("file")) {
            return place;
        }
        java.nio.file.Path local = Paths.get(place.toUri().getPath());
        return Files.isSymbolicLink(local)
                ? new Path("file", null, local.toRealPath().toString())
                : place;
    }

    private void refuseObjectStore(String scheme) {
        refuseIf(
                !RENAMING_AT_ONCE.contains(scheme),
                "A folder of Parquet files cannot appear at once in " + output
                        + ", so a reader could see a part of it. "
                        + "Write a Delta table there, or write Spark.table(...) with a committer that you trust.");
    }

    /** Whether there is an earlier output to replace. */
    private boolean requireReplaceable() throws IOException {
        if (output.isVacant()) {
            return false;
        }
        refuseIf(
                !files.getFileStatus(folder).isDirectory() || !files.exists(new Path(folder, marker)),
                output + " holds something other than an output of " + output.definition.table()
                        + ". Name another folder.");
        refuseIf(
                output.options.write() != Write.OVERWRITE,
                output + " holds an earlier output, and Parquet files cannot be updated. "
                        + "Replace it with write(Write.OVERWRITE), or write a Delta table.");
        List<String> others = new ArrayList<>(namesIn(folder));
        others.remove(marker);
        try (InputStream listed = files.open(new Path(folder, marker))) {
            others.removeAll(
                    Set.copyOf(new String(listed.readAllBytes(), UTF_8).lines().toList()));
        }
        refuseIf(
                !others.isEmpty(),
                output + " also holds " + NameList.of(others)
                        + ", which replacing it would delete. Move that away, or name another folder.");
        return true;
    }

    private List<String> namesIn(Path place) throws IOException {
        return Stream.of(files.listStatus(place))
                .map(file -> file.getPath().getName())
                .toList();
    }

    /** Spark knows a cached dataset by its folder, and would give the old rows even to a new reader. */
    private void refreshCaches() {
        Stream.of(folder, files.makeQualified(output.folder))
                .distinct()
                .map(Path::toString)
                .forEach(output.rows.sparkSession().catalog()::refreshByPath);
    }

    private long stage(Path staged) throws IOException {
        // In the last stage of a job, Spark counts each task once however often it ran.
        LongAccumulator written = output.rows.sparkSession().sparkContext().longAccumulator();
        UDF0<Boolean> count = () -> {
            written.add(1);
            return true;
        };
        output.rows
                .where(functions
                        .udf(count, DataTypes.BooleanType)
                        .asNondeterministic()
                        .apply())
                .write()
                .parquet(staged.toString());
        long found = rowsIn(staged);
        if (found != written.sum()) {
            throw new Failure(
                    Stage.WRITE,
                    "The executors wrote " + written.sum() + " rows for " + output + ", and the driver finds " + found
                            + ". The folder must be on a file system that they all share.");
        }
        String names = String.join("\n", namesIn(staged));
        try (OutputStream listed = files.create(new Path(staged, marker))) {
            listed.write(names.getBytes(UTF_8));
        }
        return found;
    }

    private long rowsIn(Path staged) throws IOException {
        long rows = 0;
        for (FileStatus file : files.listStatus(staged, path -> path.getName().endsWith(".parquet"))) {
            try (ParquetFileReader footer = ParquetFileReader.open(HadoopInputFile.fromStatus(file, files.getConf()))) {
                rows += footer.getRecordCount();
            }
        }
        return rows;
    }

    private void swapIn(Path staged) throws IOException {
        if (files.exists(folder)) {
            files.delete(former, true);
            renames.rename(folder, former);
        }
        try {
            renames.rename(staged, folder);
        } catch (IOException e) {
            restoreFormer();
            throw e;
        }
        files.delete(former, true);
    }

    /** What killed drivers have staged. Each is first moved, so that a driver that lives after all cannot publish a part. */
    private void deleteAbandoned() {
        Pattern staged = Pattern.compile(Pattern.quote(beside("").getName()) + "\\p{XDigit}{8}-[\\p{XDigit}-]{27}");
        long before = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
        try {
            for (FileStatus found : files.listStatus(
                    folder.getParent(), path -> staged.matcher(path.getName()).matches())) {
                if (lastWriteIn(found) < before) {
                    Path doomed = beside(UUID.randomUUID().toString());
                    renames.rename(found.getPath(), doomed);
                    files.delete(doomed, true);
                }
            }
        } catch (IOException e) {
            LOG.warn("Could not delete what an earlier write has left beside {}: {}", output, e.toString());
        }
    }

    /** Tasks write deep inside a staged folder, whose own time stays that of the job's start. */
    private long lastWriteIn(FileStatus place) throws IOException {
        long last = place.getModificationTime();
        if (place.isDirectory()) {
            for (FileStatus inside : files.listStatus(place.getPath())) {
                last = Math.max(last, lastWriteIn(inside));
            }
        }
        return last;
    }

    private void restoreFormer() throws IOException {
        if (files.exists(former) && !files.exists(folder)) {
            renames.rename(former, folder);
        }
    }

    private Path beside(String ending) {
        return new Path(folder.getParent(), "." + folder.getName() + "." + ending);
    }
}
