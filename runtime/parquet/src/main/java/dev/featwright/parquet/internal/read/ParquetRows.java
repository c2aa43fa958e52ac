package dev.featwright.parquet.internal.read;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows of one file, under the columns that a record asks for. */
public final class ParquetRows implements Source.Rows {

    private final ParquetFile parquet;
    private final Schema columns;
    private final int batchRows;
    private final Map<Integer, Partition> partitions = new TreeMap<>();
    private final RowGroups groups;
    private long batchStart;
    private long rowsRead;

    private ParquetRows(ParquetFile parquet, Schema columns, int batchRows) {
        this.parquet = parquet;
        this.columns = columns;
        this.batchRows = batchRows;
        List<RowGroups.Wanted> wanted = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            Field field = parquet.find(columns.column(column));
            if (field instanceof Field.Stored stored) {
                wanted.add(new RowGroups.Wanted(
                        stored, column, columns.column(column).type()));
            } else {
                partitions.put(column, (Partition) field);
            }
        }
        this.groups = new RowGroups(parquet.input(), parquet.footer(), wanted);
    }

    public static Source.Rows open(DataFile file, Schema columns, int batchRows) {
        ParquetFile parquet = ParquetFile.open(file);
        try {
            return new ParquetRows(parquet, columns, batchRows);
        } catch (RuntimeException e) {
            parquet.close();
            throw e;
        }
    }

    @Override
    public @Nullable Batch next() {
        Batch batch;
        try {
            batch = groups.next(columns, batchRows);
        } catch (RuntimeException | OutOfMemoryError e) {
            throw ParquetFile.explain(parquet.file(), e);
        }
        if (batch != null) {
            partitions.forEach((column, partition) -> partition.fill(batch, column));
            batchStart = rowsRead;
            rowsRead += batch.size();
        }
        return batch;
    }

    @Override
    public String locate(int row) {
        return parquet.file() + ", row " + (batchStart + row + 1);
    }

    @Override
    public long position() {
        long rows = Math.max(Math.max(1, rowsRead), parquet.footer().metadata().num_rows);
        return (long) ((double) rowsRead / rows * Math.max(0, parquet.file().size()));
    }

    @Override
    public void close() {
        try (parquet) {
            groups.close();
        }
    }
}
