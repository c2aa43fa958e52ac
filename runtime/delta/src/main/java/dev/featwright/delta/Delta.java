package dev.featwright.delta;

import dev.featwright.delta.internal.log.Log;
import dev.featwright.delta.internal.read.Filter;
import dev.featwright.delta.internal.read.Selection;
import dev.featwright.delta.internal.read.TableColumns;
import dev.featwright.files.internal.store.Location;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Schema;
import io.delta.kernel.Snapshot;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Delta Lake table as a source. A run reads one version of it, and of that only the files it has not taken. Immutable.
 *
 * <pre>{@code
 * pipeline.from(Delta.table("s3://lake/orders").version(3).where("quantity", GT, 0)).run();
 * }</pre>
 */
public final class Delta implements Source {

    private final Location table;
    private final @Nullable Long version;
    private final @Nullable Instant timestamp;
    private final List<Filter> filters;
    private final Optional<ZoneId> partitionZone;

    private Delta(
            Location table,
            @Nullable Long version,
            @Nullable Instant timestamp,
            List<Filter> filters,
            Optional<ZoneId> partitionZone) {
        if (version != null && timestamp != null) {
            throw new TransferException("Give " + table + " a version or a timestamp, not both.");
        }
        this.table = table;
        this.version = version;
        this.timestamp = timestamp;
        this.filters = filters;
        this.partitionZone = partitionZone;
    }

    /** The latest version of the table in this folder, at each run. */
    public static Delta table(String location) {
        return new Delta(Location.of(location), null, null, List.of(), Optional.empty());
    }

    /** As {@link #table(String)}. */
    public static Delta table(Path path) {
        return table(path.toUri());
    }

    /** As {@link #table(String)}. */
    public static Delta table(URI location) {
        return new Delta(Location.of(location), null, null, List.of(), Optional.empty());
    }

    /** That version in every run. The first is 0. */
    public Delta version(long version) {
        if (version < 0) {
            throw new TransferException("The versions of " + table + " count from 0, so there is no " + version + ".");
        }
        return new Delta(table, version, timestamp, filters, partitionZone);
    }

    /** The last version that was committed at or before this time, which must have passed. */
    public Delta timestamp(Instant time) {
        return new Delta(table, version, Objects.requireNonNull(time), filters, partitionZone);
    }

    /**
     * Only the rows that pass this, and every other filter. The column need not be in the record.
     *
     * @param value must fit the column's type exactly. Text may spell it, as {@code "2024-05-01"} does a date
     */
    public Delta where(String column, Comparison comparison, Object value) {
        Filter filter = new Filter(
                Objects.requireNonNull(column),
                Objects.requireNonNull(comparison),
                Objects.requireNonNull(value, "No row compares with NULL. Use Pipeline.filter."));
        return new Delta(
                table,
                version,
                timestamp,
                Stream.concat(filters.stream(), Stream.of(filter)).toList(),
                partitionZone);
    }

    /**
     * The zone of partition timestamps that the log holds without an offset: that of the session which wrote them.
     * Without it, such a value is refused.
     */
    public Delta partitionZone(ZoneId zone) {
        return new Delta(table, version, timestamp, filters, Optional.of(zone));
    }

    @Override
    public String name() {
        return table.toString();
    }

    @Override
    public boolean isThreadBound() {
        return false;
    }

    /** A part for each data file that may hold a wanted row. */
    @Override
    public List<Part> parts() {
        Log log = Log.of(table);
        return Selection.of(log, snapshot(log), filters, partitionZone).parts();
    }

    /** The columns that the table declares, but for maps and for lists of anything but numbers. */
    @Override
    public Schema describe() {
        return new TableColumns(name(), snapshot(Log.of(table))).describe();
    }

    /** An update, a delete and a compaction all write unchanged rows to new files. */
    @Override
    public boolean movesRows() {
        return true;
    }

    private Snapshot snapshot(Log log) {
        if (version != null) {
            return log.at(version);
        }
        return timestamp == null ? log.latest() : log.at(timestamp);
    }

    @Override
    public String toString() {
        return name();
    }
}
