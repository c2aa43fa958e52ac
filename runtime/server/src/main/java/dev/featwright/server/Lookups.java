package dev.featwright.server;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.featwright.files.internal.text.Limits;
import dev.featwright.runtime.internal.value.Literals;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Answers requests for stored features. */
final class Lookups {

    private final Map<String, OpenSet> sets = new LinkedHashMap<>();
    private final int maxKeys;
    private final Bodies bodies;
    private final Vertx vertx;

    Lookups(List<OpenSet> served, int maxKeys, Bodies bodies, Vertx vertx) {
        served.stream().filter(set -> set.table().isPresent()).forEach(set -> sets.put(set.name(), set));
        this.maxKeys = maxKeys;
        this.bodies = bodies;
        this.vertx = vertx;
    }

    Future<Answer> one(OpenSet set, HttpServerRequest request) {
        KeyReader key = new KeyReader(set);
        key.addQuery(request.uri());
        return find(set, key)
                .map(found -> found.rows().vector(0).isNull(found.start())
                        ? set.json().noRow()
                        : Answer.json(RowJson.write(json -> set.json().stored(found, json))));
    }

    Future<Answer> many(HttpServerRequest request) {
        return bodies.read(request, body -> body.read(this::keys)).compose(keys -> {
            Map<OpenSet, Future<KeyQueue.Found>> found = new LinkedHashMap<>();
            keys.forEach((set, own) -> found.put(set, find(set, own)));
            return Future.all(List.copyOf(found.values()))
                    .compose(all -> vertx.executeBlocking(() -> Answer.json(rows(found)), false));
        });
    }

    private static Future<KeyQueue.Found> find(OpenSet set, KeyReader keys) {
        return set.table().orElseThrow().find(keys.keys());
    }

    private Map<OpenSet, KeyReader> keys(JsonParser parser) throws IOException {
        JsonBody.expect(parser, JsonToken.START_OBJECT, "an object with an array of keys for each set");
        Map<OpenSet, KeyReader> asked = new LinkedHashMap<>();
        int count = 0;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            OpenSet set = sets.get(name);
            if (set == null) {
                throw Problem.MALFORMED.because(Literals.of(name) + " is none of the sets with keys: "
                        + String.join(", ", sets.keySet()) + ".");
            }
            KeyReader keys = new KeyReader(set);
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

    private static Buffer rows(Map<OpenSet, Future<KeyQueue.Found>> found) {
        return RowJson.write(json -> {
            json.writeStartObject();
            for (Map.Entry<OpenSet, Future<KeyQueue.Found>> set : found.entrySet()) {
                json.writeArrayFieldStart(set.getKey().name());
                set.getKey().json().stored(set.getValue().result(), json);
                json.writeEndArray();
            }
            json.writeEndObject();
        });
    }
}
