package dev.featwright.contract;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Cells;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a table to a local file, replacing what is there, and gives the file back. */
public final class TableFiles {

    private static final int BATCH_ROWS = 10_000;

    private TableFiles() {}

    /** Text is quoted, and NULL is an empty field. */
    public static Path csv(Table table, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file);
                Stream<List<@Nullable Object>> rows = table.rows().get()) {
            out.write(String.join(",", table.names()) + "\n");
            for (Iterator<List<@Nullable Object>> each = rows.iterator(); each.hasNext(); ) {
                out.write(each.next().stream().map(TableFiles::field).collect(Collectors.joining(",", "", "\n")));
            }
        }
        return file;
    }

    /** An object on each line, or an empty array for no rows. */
    public static Path json(Table table, Path file) throws IOException {
        List<String> names = table.names();
        try (JsonGenerator out =
                        new JsonFactory().setRootValueSeparator("").createGenerator(Files.newBufferedWriter(file));
                Stream<List<@Nullable Object>> rows = table.rows().get()) {
            Iterator<List<@Nullable Object>> each = rows.iterator();
            if (!each.hasNext()) {
                out.writeRaw("[]");
            }
            while (each.hasNext()) {
                List<@Nullable Object> row = each.next();
                out.writeStartObject();
                for (int at = 0; at < names.size(); at++) {
                    out.writeFieldName(names.get(at));
                    write(row.get(at), out);
                }
                out.writeEndObject();
                out.writeRaw('\n');
            }
        }
        return file;
    }

    /** Writes the table as Parquet, and gives the file. */
    public static Path parquet(Table table, Path file) {
        Schema columns = new Schema(table.columns());
        try (Target.Sink sink =
                        Parquet.target(file).open(new Target.Delivery(table.name(), columns, 0, Optional.empty()));
                Stream<List<@Nullable Object>> rows = table.rows().get()) {
            for (Iterator<List<@Nullable Object>> each = rows.iterator(); each.hasNext(); ) {
                Batch batch = new Batch(columns, BATCH_ROWS);
                while (each.hasNext() && batch.size() < BATCH_ROWS) {
                    List<@Nullable Object> values = each.next();
                    int row = batch.addRow();
                    for (int column = 0; column < values.size(); column++) {
                        Cells.put(batch, row, column, values.get(column));
                    }
                }
                sink.write(batch);
            }
            sink.commit();
        }
        return file;
    }

    private static String field(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        boolean quoted = value instanceof String || value.getClass().isArray();
        return quoted ? '"' + Table.text(value).replace("\"", "\"\"") + '"' : Table.text(value);
    }

    private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value == null) {
            out.writeNull();
        } else if (value instanceof Number
                || value instanceof Boolean
                || value instanceof float[]
                || value instanceof double[]) {
            out.writeRawValue(Table.text(value));
        } else {
            out.writeString(Table.text(value));
        }
    }
}
