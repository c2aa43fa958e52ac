package dev.featwright.server;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.featwright.files.internal.text.Limits;
import dev.featwright.runtime.internal.value.Literals;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Answers requests for stored features. */
final class Lookups {

    private final Map<String, StoredSet> sets = new LinkedHashMap<>();
    private final int maxKeys;
    private final Bodies bodies;

    Lookups(List<OpenSet> served, int maxKeys, Bodies bodies) {
        served.forEach(set -> set.table().ifPresent(table -> sets.put(set.name(), table)));
        this.maxKeys = maxKeys;
        this.bodies = bodies;
    }

    static Future<Answer> one(StoredSet set, HttpServerRequest request) {
        KeyReader key = set.newKeys();
        key.addQuery(request.uri());
        return set.find(key.keys())
                .map(row -> row.found() == 0
                        ? Problem.NO_ROW.answer(set.name() + " has no row for this key.")
                        : Answer.json(row.json()));
    }

    Future<Answer> many(HttpServerRequest request) {
        return bodies.read(request, body -> body.read(this::keys)).compose(keys -> {
            Map<String, Future<StoredSet.Rows>> found = new LinkedHashMap<>();
            keys.forEach((set, own) -> found.put(set.name(), set.find(own.keys())));
            return Future.all(List.copyOf(found.values())).map(all -> Answer.json(join(found)));
        });
    }

    private Map<StoredSet, KeyReader> keys(JsonParser parser) throws IOException {
        JsonBody.expect(parser, JsonToken.START_OBJECT, "an object with an array of keys for each set");
        Map<StoredSet, KeyReader> asked = new LinkedHashMap<>();
        int count = 0;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            StoredSet set = sets.get(name);
            if (set == null) {
                throw Problem.MALFORMED.because(Literals.of(name) + " is none of the sets with keys: "
                        + String.join(", ", sets.keySet()) + ".");
            }
            KeyReader keys = set.newKeys();
            if (asked.put(set, keys) != null) {
                throw Problem.MALFORMED.because(name + " is given twice. Put all its keys in one array.");
            }
            parser.nextToken();
            JsonBody.expect(parser, JsonToken.START_ARRAY, "an array of keys");
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                if (++count > maxKeys) {
                    throw Refusal.tooLarge("The look-up is", Limits.spell(maxKeys, "keys"));
                }
                keys.addObject(parser);
            }
        }
        return asked;
    }

    /** A set's name has no character that JSON escapes. */
    private static Buffer join(Map<String, Future<StoredSet.Rows>> found) {
        Buffer body = Buffer.buffer("{");
        found.forEach((set, rows) -> body.appendString((body.length() > 1 ? ",\"" : "\"") + set + "\":[")
                .appendBuffer(rows.result().json())
                .appendString("]"));
        return body.appendString("}");
    }
}
