package dev.featwright.server;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import java.util.Map;

/** A whole response. */
record Answer(int status, String mediaType, Buffer body, Map<String, String> headers) {

    static final String JSON = "application/json";

    static Answer json(Buffer body) {
        return new Answer(200, JSON, body, Map.of());
    }

    static Answer json(int status, JsonObject body) {
        return new Answer(status, JSON, body.toBuffer(), Map.of());
    }

    Answer with(String header, String value) {
        return new Answer(status, mediaType, body, Map.of(header, value));
    }
}
