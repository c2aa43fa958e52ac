package dev.featwright.server;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.featwright.files.internal.json.Parsers;
import dev.featwright.files.internal.text.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The text of a request. Rows are cut out of it as they are spelled, so no number is rewritten. */
record JsonBody(String text) {

    static final int MAX_EVENTS = 10_000;

    /** Reads from the first token on, to the last that it wants. */
    interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    static JsonBody of(byte[] bytes) {
        return new JsonBody(utf8(bytes, "The body"));
    }

    static String utf8(byte[] bytes, String what) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw Problem.MALFORMED.because(what + " is not valid UTF-8.");
        }
    }

    static void expect(JsonParser parser, JsonToken token, String wanted) {
        if (!parser.hasToken(token)) {
            throw unexpected(parser, wanted);
        }
    }

    /** One object. */
    byte[] row() {
        return read(parser -> object(parser, "a row, as one JSON object,"));
    }

    /** An array of objects, or objects one after another. */
    List<byte[]> events() {
        return read(parser -> {
            JsonToken end = parser.isExpectedStartArrayToken() ? JsonToken.END_ARRAY : null;
            List<byte[]> events = new ArrayList<>();
            for (JsonToken token = end == null ? parser.currentToken() : parser.nextToken();
                    token != end;
                    token = parser.nextToken()) {
                if (events.size() == MAX_EVENTS) {
                    throw Refusal.tooLarge("The body is", Limits.spell(MAX_EVENTS, "events"));
                }
                events.add(object(parser, "an event, as a JSON object,"));
            }
            return events;
        });
    }

    <T> T read(Reading<T> reading) {
        try (JsonParser parser = Parsers.FACTORY.createParser(text.toCharArray())) {
            try {
                return whole(parser, reading);
            } catch (JsonProcessingException e) {
                Problem problem = e instanceof StreamConstraintsException ? Problem.TOO_LARGE : Problem.MALFORMED;
                throw problem.because("Line " + parser.currentLocation().getLineNr() + " of the body: "
                        + Parsers.explain(e, parser, "it ends inside a value."));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> T whole(JsonParser parser, Reading<T> reading) throws IOException {
        if (parser.nextToken() == null) {
            throw Problem.MALFORMED.because("The body is empty.");
        }
        T result = reading.from(parser);
        if (parser.nextToken() != null) {
            throw unexpected(parser, "the end of the body");
        }
        return result;
    }

    private byte[] object(JsonParser parser, String wanted) throws IOException {
        expect(parser, JsonToken.START_OBJECT, wanted);
        int start = (int) parser.currentTokenLocation().getCharOffset();
        parser.skipChildren();
        int end = (int) parser.currentLocation().getCharOffset();
        return text.substring(start, end).getBytes(StandardCharsets.UTF_8);
    }

    private static Refusal unexpected(JsonParser parser, String wanted) {
        JsonLocation place = parser.currentTokenLocation();
        return Problem.MALFORMED.because(
                "Expected " + wanted + " at line " + place.getLineNr() + ", character " + place.getColumnNr() + ".");
    }
}
