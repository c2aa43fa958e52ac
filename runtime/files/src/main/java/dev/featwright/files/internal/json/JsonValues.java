package dev.featwright.files.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Micros;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How feature rows are spelled in JSON: numbers keep every digit, times are ISO 8601, and bytes are Base64. */
public final class JsonValues {

    private JsonValues() {}

    /** The name of each of a set's columns. A fact set's features go by their full names, which their columns may cut short. */
    public static List<String> names(FeatureSetDefinition<?, ?, ?> definition) {
        Set<Column> described = definition.aggregation().isPresent()
                ? new HashSet<>(definition.features().columns())
                : Set.of();
        return definition.columns().columns().stream()
                .map(column -> described.contains(column) ? column.description() : column.name())
                .toList();
    }

    /** A cell as a boolean, a number, a list of numbers, or an object whose text is its spelling. */
    public static @Nullable Object of(Vector vector, int row) {
        if (vector.isNull(row)) {
            return null;
        }
        return switch (vector.type()) {
            case BOOLEAN -> vector.getLong(row) != 0;
            case BYTE, SHORT, INT, LONG -> vector.getLong(row);
            case FLOAT -> (float) vector.getDouble(row);
            case DOUBLE -> vector.getDouble(row);
            case TEXT, UUID -> vector.getObject(row);
            case DECIMAL -> ((BigDecimal) vector.getObject(row)).stripTrailingZeros();
            case BYTES -> Base64.getEncoder().encodeToString((byte[]) vector.getObject(row));
            case DATE -> LocalDate.ofEpochDay(vector.getLong(row));
            case TIME -> DateTimeFormatter.ISO_LOCAL_TIME.format(Micros.toTime(vector.getLong(row)));
            case DATE_TIME -> DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(Micros.toDateTime(vector.getLong(row)));
            case INSTANT -> Micros.toInstant(vector.getLong(row));
            case DURATION -> Micros.toDuration(vector.getLong(row));
            case FLOAT_ARRAY -> {
                float[] floats = (float[]) vector.getObject(row);
                yield IntStream.range(0, floats.length)
                        .mapToObj(at -> floats[at])
                        .toList();
            }
            case DOUBLE_ARRAY ->
                Arrays.stream((double[]) vector.getObject(row)).boxed().toList();
        };
    }

    /** Writes what {@link #of} gives. */
    public static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (value instanceof Number number) {
            writeNumber(number, json);
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeString(value.toString());
        }
    }

    private static void writeNumber(Number number, JsonGenerator json) throws IOException {
        if (number instanceof Long whole) {
            json.writeNumber(whole);
        } else if (number instanceof BigDecimal decimal) {
            json.writeNumber(decimal.toPlainString());
        } else if (!Double.isFinite(number.doubleValue())) {
            // JSON has no number for the NaN that an array may hold.
            json.writeString(number.toString());
        } else if (number instanceof Double real) {
            // The shortest digits that read back the same. The JDK's have spare ones before version 19.
            json.writeNumber(NumberOutput.toString(real.doubleValue(), true));
        } else if (number instanceof Float real) {
            json.writeNumber(NumberOutput.toString(real.floatValue(), true));
        } else {
            json.writeNumber(number.toString());
        }
    }
}
