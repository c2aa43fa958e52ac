package dev.featwright.delta.internal.read;

import dev.featwright.delta.internal.log.LiveFile;
import dev.featwright.parquet.internal.read.TableFile;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** The rows of a data file that are not deleted and pass the filters. A filter's column is read after the record's. */
final class FileRows implements Source.Rows {

    private final LiveFile file;
    private final Partitions partitions;
    private final Schema wanted;
    private final List<Condition> conditions;
    private final List<TableColumn> columns;
    private final LongPredicate deleted;
    private final TableFile parquet;
    private final BatchReader stored;

    private long start;
    private long end;
    private int[] kept = {};

    FileRows(Selection selection, LiveFile file, Schema wanted, int batchRows) {
        this.file = file;
        this.partitions = selection.partitions();
        this.wanted = wanted;
        this.conditions = selection.conditions();
        this.columns = Stream.concat(
                        wanted.columns().stream().map(selection.columns()::find),
                        conditions.stream().map(Condition::column))
                .toList();
        this.deleted = selection.log().deleted(file);
        this.parquet = new TableFile(selection.log().data(file));
        try {
            Schema all = wanted.followedBy(
                    conditions.stream().map(it -> it.value().column()).toList());
            this.stored = parquet.rows(all, pathsIn(parquet.schema()), batchRows);
        } catch (RuntimeException e) {
            parquet.close();
            throw e;
        }
    }

    private Map<Integer, List<String>> pathsIn(MessageType schema) {
        Map<Integer, List<String>> paths = new HashMap<>();
        for (int at = 0; at < columns.size(); at++) {
            int position = at;
            if (!columns.get(at).partitions()) {
                columns.get(at).pathIn(schema).ifPresent(path -> paths.put(position, path));
            }
        }
        return paths;
    }

    @Override
    public @Nullable Batch next() {
        for (Batch batch = stored.next(); batch != null; batch = stored.next()) {
            start = end;
            end += batch.size();
            for (int at = 0; at < columns.size(); at++) {
                if (columns.get(at).partitions()) {
                    partitions.fill(batch, at, columns.get(at), file);
                }
            }
            kept = keptOf(batch);
            if (kept.length > 0) {
                Batch own = batch.select(
                        wanted, IntStream.range(0, wanted.size()).boxed().toList());
                return kept.length == own.size() ? own : own.pick(kept, 0, kept.length);
            }
        }
        return null;
    }

    /** A row is left out if any filter fails it. Failing that, a value that cannot be compared stops the run. */
    private int[] keptOf(Batch batch) {
        IntStream rows = IntStream.range(0, batch.size()).filter(row -> !deleted.test(start + row));
        List<Batch> cells = IntStream.range(0, conditions.size())
                .mapToObj(at -> batch.select(
                        new Schema(List.of(conditions.get(at).value().column())), List.of(wanted.size() + at)))
                .toList();
        for (int at = 0; at < conditions.size(); at++) {
            Batch cell = cells.get(at);
            Condition condition = conditions.get(at);
            rows = rows.filter(row -> cell.fault(row) != null || condition.passes(cell.vector(0), row));
        }
        int[] passed = rows.toArray();
        for (Batch cell : cells) {
            for (int row : passed) {
                Batch.Fault fault = cell.fault(row);
                if (fault != null) {
                    throw new TransferException(place(row) + " cannot be filtered by "
                            + cell.schema().column(0).name() + ": " + fault.reason() + ".");
                }
            }
        }
        return passed;
    }

    @Override
    public String locate(int row) {
        return place(kept[row]);
    }

    private String place(int row) {
        return file.location() + ", row " + (start + row + 1);
    }

    @Override
    public long position() {
        return (long) ((double) end / Math.max(Math.max(1, end), parquet.rowCount()) * file.size());
    }

    @Override
    public void close() {
        try (parquet) {
            stored.close();
        }
    }
}
