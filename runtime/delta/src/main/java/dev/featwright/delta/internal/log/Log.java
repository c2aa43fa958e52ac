package dev.featwright.delta.internal.log;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.files.internal.store.Location;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.internal.Causes;
import io.delta.kernel.ScanBuilder;
import io.delta.kernel.Snapshot;
import io.delta.kernel.TableManager;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.expressions.Predicate;
import io.delta.kernel.internal.InternalScanFileUtils;
import io.delta.kernel.internal.actions.AddFile;
import io.delta.kernel.internal.actions.DeletionVectorDescriptor;
import io.delta.kernel.internal.deletionvectors.DeletionVectorUtils;
import io.delta.kernel.utils.CloseableIterator;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;

/** A table's log, as it was when this was made. Every call that lets the kernel read is here. */
public final class Log {

    private final TablePaths paths;
    private final StoreEngine engine;

    private Log(TablePaths paths) {
        this.paths = paths;
        this.engine = new StoreEngine(paths, new LogFiles(paths));
    }

    public static Log of(Location table) {
        return new Log(new TablePaths(table));
    }

    public String name() {
        return paths.table().toString();
    }

    public Snapshot latest() {
        return ask(() -> TableManager.loadSnapshot(TablePaths.ROOT).build(engine));
    }

    public Snapshot at(long version) {
        return ask(() ->
                TableManager.loadSnapshot(TablePaths.ROOT).atVersion(version).build(engine));
    }

    /** The kernel refuses any time after the last commit. But one that has passed has an answer, which stays. */
    public Snapshot at(Instant time) {
        if (time.isAfter(Instant.now())) {
            throw new TransferException("The timestamp " + time + " for " + name()
                    + " is in the future. Leave it out to read the latest version.");
        }
        if (!engine.files().hasTimes()) {
            throw new TransferException(
                    "The store of " + name() + " does not say when a commit was written. Give a version.");
        }
        Snapshot latest = latest();
        return ask(() -> time.toEpochMilli() >= latest.getTimestamp(engine)
                ? latest
                : TableManager.loadSnapshot(TablePaths.ROOT)
                        .atTimestamp(time.toEpochMilli(), latest)
                        .build(engine));
    }

    /** Without those whose statistics show that no row passes {@code skipping}. */
    public List<LiveFile> files(Snapshot snapshot, Optional<Predicate> skipping) {
        return ask(() -> {
            ScanBuilder scan = snapshot.getScanBuilder();
            List<LiveFile> files = new ArrayList<>();
            try (CloseableIterator<FilteredColumnarBatch> batches =
                    skipping.map(scan::withFilter).orElse(scan).build().getScanFiles(engine)) {
                while (batches.hasNext()) {
                    try (CloseableIterator<Row> rows = batches.next().getRows()) {
                        rows.forEachRemaining(row -> files.add(live(row)));
                    }
                }
            }
            return files;
        });
    }

    /** Tells by its position in the file whether a row has been deleted. */
    public LongPredicate deleted(LiveFile file) {
        DeletionVectorDescriptor vector = file.deletions();
        return vector == null
                ? row -> false
                : ask(() -> DeletionVectorUtils.loadNewDvAndBitmap(engine, TablePaths.ROOT, vector)._2)::contains;
    }

    public DataFile data(LiveFile file) {
        DataFile data = paths.file(file.location());
        if (data.size() != file.size()) {
            throw new TransferException(data + " has " + data.size() + " bytes, but the log of " + name() + " says "
                    + file.size() + ". It is cut short or was replaced. Copy or restore it.");
        }
        return data;
    }

    private LiveFile live(Row row) {
        AddFile add = new AddFile(row.getStruct(InternalScanFileUtils.ADD_FILE_ORDINAL));
        return new LiveFile(
                paths.ofLog(add.getPath()),
                add.getSize(),
                add.getModificationTime(),
                InternalScanFileUtils.getPartitionValues(row),
                InternalScanFileUtils.getDeletionVectorDescriptorFromRow(row));
    }

    private interface Call<T> {
        T get() throws IOException;
    }

    private <T> T ask(Call<T> call) {
        try {
            return call.get();
        } catch (IOException | RuntimeException e) {
            Throwable deepest = e;
            for (Throwable cause : Causes.of(e)) {
                if (cause instanceof TransferException explained) {
                    throw explained;
                }
                deepest = cause;
            }
            String reason = e.getMessage() + (deepest == e ? "" : " (" + deepest + ")");
            throw new TransferException(
                    "Cannot read the Delta table " + name() + ": " + reason.replace(TablePaths.ROOT, name()), e);
        }
    }
}
