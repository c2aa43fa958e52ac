package dev.featwright.files.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.featwright.files.internal.text.Limits;

/** Which JSON is taken, and what to say about the rest. */
public final class Parsers {

    /** Python writes NaN, and people write comments and a last comma. */
    public static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            // The file is still asked for its position after its last row, and closes its readers itself.
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.JSON_DEPTH)
                    .maxStringLength(Limits.FIELD_CHARS)
                    .build())
            .build();

    private Parsers() {}

    public static String explain(JsonProcessingException e, JsonParser parser, String cutOff) {
        String message = e.getOriginalMessage();
        if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return cutOff;
        } else if (!(e instanceof StreamConstraintsException)) {
            return "this is not JSON, at character " + parser.currentLocation().getColumnNr() + ". "
                    + message.replaceFirst("(?s)( \\(for |: enable `).*", "") + ".";
        } else if (message.contains("nesting depth")) {
            return "values are nested deeper than " + Limits.spell(Limits.JSON_DEPTH, "levels") + ". Flatten them.";
        }
        StreamReadConstraints limits = FACTORY.streamReadConstraints();
        String limit = message.startsWith("Name")
                ? Limits.spell(limits.getMaxNameLength(), "characters for a key")
                : message.startsWith("Number")
                        ? Limits.spell(limits.getMaxNumberLength(), "digits")
                        : Limits.spell(Limits.FIELD_CHARS, "characters");
        return "a field is longer than " + limit + ". Shorten it.";
    }
}
