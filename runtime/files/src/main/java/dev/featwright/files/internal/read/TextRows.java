package dev.featwright.files.internal.read;

import dev.featwright.files.internal.cell.ColumnContext;
import dev.featwright.files.internal.cell.ColumnReader;
import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.select.DataFile;
import dev.featwright.files.internal.text.Records;
import dev.featwright.files.internal.text.Syntax;
import dev.featwright.files.internal.text.TextFile;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one text file, as batches. */
public final class TextRows implements Source.Rows {

    /** A batch of long rows closes early. */
    private static final int BATCH_CHARS = 4_000_000;

    /** A cell takes about the memory of so many characters, beside its text. */
    private static final int CELL_CHARS = 12;

    private final TextFile file;
    private final Schema columns;
    private final int batchRows;
    private final Syntax.Table table;
    private final Records records;
    private final FileChannel channel;
    private final ColumnReader[] readers;

    private long[] lines = new long[256];
    private int lastSize;
    private @Nullable Records ahead;
    private boolean seenAll;
    private boolean favoursPoint;

    private TextRows(TextFile file, Syntax syntax, ReadOptions options, Schema columns, int batchRows)
            throws IOException {
        this.file = file;
        this.columns = columns;
        this.batchRows = batchRows;
        this.table =
                syntax.find(file, columns.columns().stream().map(Column::source).toList());
        this.records = table.open();
        this.channel = file.channel();
        this.readers = new ColumnReader[columns.size()];
        for (int at = 0; at < readers.length; at++) {
            readers[at] = ColumnReader.of(
                    new ColumnContext(file, columns.column(at), () -> favoursPoint, this::lookAhead), options);
        }
    }

    public static TextRows open(DataFile data, Syntax syntax, ReadOptions options, Schema columns, int batchRows)
            throws IOException {
        TextFile file = new TextFile(data, options.charset());
        TextRows rows = null;
        try {
            rows = new TextRows(file, syntax, options, columns, batchRows);
            return rows;
        } catch (IOException e) {
            throw file.failure(e);
        } finally {
            if (rows == null) {
                file.close();
            }
        }
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = new Batch(columns, lastSize);
        try {
            int chars = 0;
            while (batch.size() < batchRows && chars < BATCH_CHARS && records.next()) {
                add(batch);
                chars += records.row().length() + CELL_CHARS * readers.length;
            }
        } catch (IOException e) {
            throw file.failure(e);
        }
        lastSize = batch.size();
        return batch.size() == 0 ? null : batch;
    }

    private void add(Batch batch) {
        int row = batch.addRow();
        if (row == lines.length) {
            lines = Arrays.copyOf(lines, 2 * row);
        }
        lines[row] = records.row().line();
        for (int column = 0; column < readers.length; column++) {
            readers[column].read(records.cell(column), batch, column, row);
        }
    }

    /** All columns share one second pass, which goes only as far as one of them needs. */
    private void lookAhead(BooleanSupplier enough) {
        try {
            if (ahead == null) {
                ahead = table.open();
            }
            while (!seenAll && !enough.getAsBoolean()) {
                seenAll = !ahead.next();
                for (int column = 0; !seenAll && column < readers.length; column++) {
                    readers[column].note(ahead.cell(column));
                }
                favoursPoint =
                        seenAll && table.favoursPoint() && Stream.of(readers).noneMatch(ColumnReader::hasDecimalComma);
            }
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    @Override
    public String locate(int row) {
        return file.locate(lines[row]);
    }

    @Override
    public long position() {
        try {
            return channel.position();
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw file.failure(e);
        }
    }
}
