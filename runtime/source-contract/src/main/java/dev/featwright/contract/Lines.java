package dev.featwright.contract;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a source as sorted lines of text, with a bar between cells. A bad row is an exclamation mark and its reason. */
public final class Lines {

    private static final int BATCH_ROWS = 70;

    private Lines() {}

    /** In the columns that it describes. */
    public static List<String> of(Source source) {
        return of(source, source.describe());
    }

    /** In these columns. */
    public static List<String> of(Source source, Column... columns) {
        return of(source, new Schema(List.of(columns)));
    }

    /** In these columns. */
    public static List<String> of(Source source, Schema columns) {
        List<String> lines = new ArrayList<>();
        for (Source.Part part : source.parts()) {
            try (Source.Rows rows = part.open(columns, BATCH_ROWS)) {
                for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                    lines.addAll(of(batch));
                }
            }
        }
        lines.sort(null);
        return lines;
    }

    /** In the batch's order. */
    public static List<String> of(Batch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(row -> line(batch, row))
                .toList();
    }

    /** The column {@code id}, in order. */
    public static List<Long> ids(Source source) {
        return of(source, Column.of("id", ValueType.LONG)).stream()
                .map(Long::valueOf)
                .sorted()
                .toList();
    }

    private static String line(Batch batch, int row) {
        Batch.Fault fault = batch.fault(row);
        return fault != null
                ? "!" + fault.reason()
                : IntStream.range(0, batch.width())
                        .mapToObj(column -> cell(batch.vector(column), row))
                        .collect(Collectors.joining("|"));
    }

    private static String cell(Vector vector, int row) {
        if (vector.isNull(row)) {
            return "NULL";
        }
        return switch (vector.type().storage()) {
            case LONGS -> Long.toString(vector.getLong(row));
            case DOUBLES -> Double.toString(vector.getDouble(row));
            case OBJECTS ->
                Arrays.deepToString(new Object[] {vector.getObject(row)}).replaceAll("(?s)^.|.$", "");
        };
    }
}
