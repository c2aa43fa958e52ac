package dev.featwright.files.internal.target;

import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.io.IOException;
import java.util.List;

/** Writes one delivery to a draft, and publishes it on commit. */
final class FileSink implements Target.Sink {

    /** Gives the receipt, once the file is in its place. */
    interface Receipt {
        String get() throws IOException;
    }

    /** No feature can have this name. */
    private static final Column DELETED = Column.of("_deleted", ValueType.BOOLEAN);

    private final Location file;
    private final Schema columns;
    private final boolean marksDeleted;
    private final Receipt receipt;
    private final Store.Draft draft;
    private final FileFormat.Writer writer;

    FileSink(Location file, FileFormat format, Schema table, boolean marksDeleted, Receipt receipt) throws IOException {
        this.file = file;
        this.columns = marksDeleted ? table.followedBy(List.of(DELETED)) : table;
        this.marksDeleted = marksDeleted;
        this.receipt = receipt;
        this.draft = file.store().draft(file.uri());
        try {
            this.writer = format.open(draft.path(), columns);
        } catch (IOException | RuntimeException e) {
            draft.close();
            throw e;
        }
    }

    @Override
    public void write(Batch rows) {
        add(marksDeleted ? marked(rows, false) : rows);
    }

    @Override
    public void delete(Batch keys) {
        if (!marksDeleted) {
            throw new IllegalStateException(file + " takes no deleted keys.");
        }
        add(marked(keys, true));
    }

    @Override
    public String commit() {
        try {
            writer.finish();
            draft.publish();
            return receipt.get();
        } catch (IOException e) {
            throw file.failure("write", e);
        }
    }

    @Override
    public void close() {
        try (draft) {
            writer.close();
        } catch (IOException e) {
            throw file.failure("write", e);
        }
    }

    private void add(Batch rows) {
        try {
            writer.write(rows);
        } catch (IOException e) {
            throw file.failure("write", e);
        }
    }

    /** The leading columns with the mark, and NULL between them. */
    private Batch marked(Batch leading, boolean deleted) {
        Batch rows = new Batch(columns, leading.size());
        int mark = columns.size() - 1;
        for (int row = 0; row < leading.size(); row++) {
            rows.vector(mark).setLong(rows.addRow(), deleted ? 1 : 0);
            for (int column = 0; column < Math.min(mark, leading.width()); column++) {
                rows.vector(column).copy(row, leading.vector(column), row);
            }
        }
        return rows;
    }
}
