package dev.featwright.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.featwright.files.format.JsonValues;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import io.micrometer.core.instrument.Counter;
import io.vertx.core.buffer.Buffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes one set's rows into answers, and counts the keys that were found. Thread-safe. */
final class RowJson {

    private static final JsonFactory FACTORY = new JsonFactory();

    interface Writing {
        void to(JsonGenerator json) throws IOException;
    }

    private final String set;
    private final List<SerializedString> names;
    private final List<String> keyNames;
    private final Counter hits;
    private final Counter misses;

    RowJson(String set, FeatureSetDefinition<?, ?, ?> definition, Metrics metrics) {
        this.set = set;
        this.names =
                JsonValues.names(definition).stream().map(SerializedString::new).toList();
        this.keyNames = definition.key().names();
        this.hits = metrics.keys(set, "found");
        this.misses = metrics.keys(set, "missing");
    }

    static Buffer write(Writing writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
            writing.to(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Buffer.buffer(bytes.toByteArray());
    }

    List<String> keyNames() {
        return keyNames;
    }

    Buffer computed(Batch row) {
        return write(json -> row(row, 0, json));
    }

    Answer noRow() {
        misses.increment();
        return Problem.NO_ROW.answer(set + " has no row for this key.");
    }

    /** A row or null for each key. */
    void stored(KeyQueue.Found found, JsonGenerator json) throws IOException {
        Batch rows = found.rows();
        for (int row = found.start(); row < found.end(); row++) {
            Batch.Fault fault = rows.fault(row);
            if (fault != null) {
                throw Problem.INTERNAL.because("Key " + (row - found.start() + 1) + " of " + set + ": stored column \""
                        + names.get(fault.column()) + "\": " + fault.reason() + ".");
            } else if (rows.vector(0).isNull(row)) {
                misses.increment();
                json.writeNull();
            } else {
                hits.increment();
                row(rows, row, json);
            }
        }
    }

    private void row(Batch rows, int row, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (int column = 0; column < rows.width(); column++) {
            json.writeFieldName(names.get(column));
            JsonValues.write(JsonValues.of(rows.vector(column), row), json);
        }
        json.writeEndObject();
    }
}
