package dev.featwright.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.featwright.files.internal.json.JsonValues;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import io.vertx.core.buffer.Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.IntPredicate;

/** Writes one set's rows as JSON, without the features that look forward. Thread-safe. */
final class RowJson {

    private static final JsonFactory FACTORY = new JsonFactory();

    /** Rows or nulls with commas between them, so that any run of them can be cut out. */
    static final class Text {
        private final Batch rows;
        private final Buffer bytes;
        private final int[] ends;

        private Text(Batch rows, Buffer bytes, int[] ends) {
            this.rows = rows;
            this.bytes = bytes;
            this.ends = ends;
        }

        Batch rows() {
            return rows;
        }

        Buffer slice(int start, int end) {
            return start == end ? Buffer.buffer() : bytes.slice(start == 0 ? 1 : ends[start - 1] + 1, ends[end - 1]);
        }
    }

    private final List<SerializedString> names;
    private final int[] served;

    RowJson(FeatureSetDefinition<?, ?, ?> definition) {
        this.names =
                JsonValues.names(definition).stream().map(SerializedString::new).toList();
        this.served = definition.onlineView().positions().stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    String name(int column) {
        return names.get(column).getValue();
    }

    Buffer computed(Batch row) {
        return write(row, unused -> true).slice(0, 1);
    }

    /** A row without a key stands for one that is not stored. */
    Text stored(Batch rows) {
        return write(rows, row -> !rows.vector(0).isNull(row));
    }

    private Text write(Batch rows, IntPredicate exists) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int[] ends = new int[rows.size()];
        try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
            json.writeStartArray();
            for (int row = 0; row < ends.length; row++) {
                if (exists.test(row)) {
                    writeRow(rows, row, json);
                } else {
                    json.writeNull();
                }
                ends[row] = bytes.size() + json.getOutputBuffered();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Text(rows, Buffer.buffer(bytes.toByteArray()), ends);
    }

    private void writeRow(Batch rows, int row, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (int column : served) {
            json.writeFieldName(names.get(column));
            JsonValues.write(JsonValues.of(rows.vector(column), row), json);
        }
        json.writeEndObject();
    }
}
