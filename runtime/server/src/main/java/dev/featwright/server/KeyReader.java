package dev.featwright.server;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.featwright.files.internal.text.Limits;
import dev.featwright.runtime.Cells;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.value.Literals;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Reads the keys that a request names for one set. Their columns are spelled as answers spell them. */
final class KeyReader {

    /** No key is longer, and a longer text of digits would be slow to read as a number. */
    private static final int MAX_NUMBER_CHARS = 1_000;

    private final String set;
    private final Batch keys;
    private final List<String> columns;

    KeyReader(String set, Batch keys, List<String> columns) {
        this.set = set;
        this.keys = keys;
        this.columns = columns;
    }

    Batch keys() {
        return keys;
    }

    /** Adds the key that is in the parameters of a URI. */
    void addQuery(String uri) {
        Map<String, List<String>> parameters;
        try {
            // Decoded to bytes first, since the decoder would replace those that are not UTF-8, and so find another
            // key.
            parameters = new QueryStringDecoder(uri, StandardCharsets.ISO_8859_1, true, Dispatcher.MAX_HEAD_BYTES, true)
                    .parameters();
        } catch (IllegalArgumentException e) {
            throw Problem.MALFORMED.because(
                    "The query has a % without two hexadecimal digits. Write a percent sign as %25.");
        }
        keys.addRow();
        parameters.forEach((name, values) -> values.forEach(value -> put(utf8(name), utf8(value))));
        requireWhole();
    }

    /** Adds the key at which the parser stands. */
    void addObject(JsonParser parser) throws IOException {
        JsonBody.expect(parser, JsonToken.START_OBJECT, "a key, as an object of its columns,");
        keys.addRow();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (!token.isScalarValue() || token == JsonToken.VALUE_NULL) {
                throw malformed(Literals.of(name) + " must be a string, a number or a boolean");
            }
            put(name, parser.getText());
        }
        requireWhole();
    }

    private void put(String name, String value) {
        int row = keys.size() - 1;
        int column = columns.indexOf(name);
        if (column < 0) {
            throw malformed(Literals.of(name) + " is no column of the key");
        } else if (!keys.vector(column).isNull(row)) {
            throw malformed(name + " is given twice");
        } else if (value.length() > MAX_NUMBER_CHARS && keys.vector(column).type() != ValueType.TEXT) {
            throw malformed(name + " is past " + Limits.spell(MAX_NUMBER_CHARS, "characters"));
        }
        Cells.put(keys, row, column, value);
        Batch.Fault fault = keys.fault(row);
        if (fault != null) {
            throw malformed(name + ": " + fault.reason());
        }
    }

    private void requireWhole() {
        for (int column = 0; column < keys.width(); column++) {
            if (keys.vector(column).isNull(keys.size() - 1)) {
                throw malformed(columns.get(column) + " is missing");
            }
        }
    }

    private Refusal malformed(String problem) {
        return Problem.MALFORMED.because("Key " + keys.size() + " of " + set + ": " + problem + ". A key has "
                + String.join(", ", columns) + ".");
    }

    private static String utf8(String bytes) {
        for (int at = 0; at < bytes.length(); at++) {
            if (bytes.charAt(at) > Byte.MAX_VALUE) {
                return JsonBody.utf8(bytes.getBytes(StandardCharsets.ISO_8859_1), "The query");
            }
        }
        return bytes;
    }
}
