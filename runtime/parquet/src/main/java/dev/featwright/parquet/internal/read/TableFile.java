package dev.featwright.parquet.internal.read;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** A file of a table format, whose own metadata says which of the file's fields is which column. */
public final class TableFile implements AutoCloseable {

    private final ParquetFile parquet;
    private final PageMemory recordMemory;

    public TableFile(DataFile file) {
        this.parquet = ParquetFile.open(file);
        this.recordMemory = new PageMemory(1);
    }

    /** The nesting, names, ids and physical types of its fields. */
    public MessageType schema() {
        return Records.schema(parquet.footer());
    }

    public long rowCount() {
        return parquet.footer().metadata().num_rows;
    }

    /**
     * Its rows. Close them before the file.
     *
     * @param paths for the position of a column, the exact path of its field. The other columns stay NULL
     */
    public BatchReader rows(Schema columns, Map<Integer, List<String>> paths, int batchRows) {
        List<RowGroups.Wanted> wanted = new ArrayList<>();
        paths.forEach((column, path) -> wanted.add(
                new RowGroups.Wanted(field(path), column, columns.column(column).type())));
        RowGroups groups = new RowGroups(parquet.input(), parquet.footer(), wanted);
        return BatchReader.of(() -> this.<Batch>explained(() -> groups.next(columns, batchRows)), groups::close);
    }

    /** Gives one whole record after another, with the fields of a part of the {@link #schema}, and then null. */
    public Supplier<@Nullable Group> records(MessageType wanted) {
        Records records = new Records(parquet, wanted, recordMemory);
        return () -> explained(records::next);
    }

    private Field.Stored field(List<String> path) {
        for (Field field : parquet.fields()) {
            if (field instanceof Field.Stored stored
                    && stored.name().equals(String.join(".", path))
                    && Arrays.asList(Arrays.copyOf(stored.descriptor().getPath(), path.size()))
                            .equals(path)) {
                return stored;
            }
        }
        throw new TransferException(parquet.file() + " has another type in " + String.join(".", path)
                + " than its table declares. Write it again.");
    }

    private <T> @Nullable T explained(Supplier<@Nullable T> read) {
        try {
            return read.get();
        } catch (RuntimeException | OutOfMemoryError e) {
            throw ParquetFile.explain(parquet.file(), e);
        }
    }

    @Override
    public void close() {
        try (parquet) {
            recordMemory.close();
        }
    }
}
