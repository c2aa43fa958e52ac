package dev.featwright.parquet.internal.read;

import dev.featwright.files.internal.select.DataFile;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ColumnNames;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.Causes;
import java.util.ArrayList;
import java.util.List;

/** An open file whose footer has been read. */
record ParquetFile(DataFile file, Input input, Footer footer, List<Field> fields) implements AutoCloseable {

    static ParquetFile open(DataFile file) {
        try {
            return read(file, new Input(file));
        } catch (RuntimeException | OutOfMemoryError e) {
            throw explain(file, e);
        }
    }

    private static ParquetFile read(DataFile file, Input input) {
        try {
            Footer footer = Footer.read(input);
            List<Field> fields = new ArrayList<>(Fields.of(footer));
            List<String> stored = fields.stream().map(Field::name).toList();
            for (Partition partition : Partition.of(file.folders())) {
                // Some writers keep the column in the file too, and there it has its type.
                if (ColumnNames.find(partition.name(), stored).isEmpty()) {
                    fields.add(partition);
                }
            }
            return new ParquetFile(file, input, footer, fields);
        } catch (RuntimeException | OutOfMemoryError e) {
            input.close();
            throw e;
        }
    }

    /** The field that a column is read from. */
    Field find(Column column) {
        List<String> names = fields.stream().map(Field::name).toList();
        List<Integer> found = ColumnNames.find(column.source(), names);
        if (found.size() != 1) {
            throw new TransferException(file + (found.isEmpty() ? " has no column " : " has more than one column ")
                    + column.source() + ". Name one of its columns with @FeatureColumn(source): "
                    + String.join(", ", names));
        }
        Field field = fields.get(found.get(0));
        boolean array = column.type() == ValueType.FLOAT_ARRAY || column.type() == ValueType.DOUBLE_ARRAY;
        if (field instanceof Field.Collection || (field instanceof Field.Numbers && !array)) {
            throw new TransferException(file + " has a list or a map in the column " + field.name()
                    + ", which does not fit the type " + column.type().javaName()
                    + ". Only a list of numbers can be read, as a float[] or a double[].");
        }
        return field;
    }

    /** The decoders do not check their input, so damage shows as any kind of exception, or as a huge array. */
    static TransferException explain(DataFile file, Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return new TransferException(
                    file + " needs more memory than is left in the heap. It has a very large value, dictionary or "
                            + "footer, or it is damaged. Raise -Xmx, or write it again.",
                    failure);
        }
        for (Throwable cause : Causes.of(failure)) {
            if (cause instanceof Unreadable) {
                return new TransferException(file + " " + cause.getMessage(), failure);
            } else if (cause instanceof TransferException explained) {
                return explained;
            }
        }
        return new TransferException(
                file + " "
                        + Unreadable.damaged("its contents cannot be decoded").getMessage(),
                failure);
    }

    @Override
    public void close() {
        input.close();
    }
}
