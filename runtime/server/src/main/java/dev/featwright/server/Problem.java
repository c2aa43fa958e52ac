package dev.featwright.server;

import io.vertx.core.json.JsonObject;
import java.util.Locale;

/** The reasons for which a request is not served. A client tells those of one status apart by their codes. */
enum Problem {
    MALFORMED(400),
    UNAUTHORISED(401, "www-authenticate", "Bearer"),
    FORBIDDEN(403),
    NO_ROW(404),
    NO_ROUTE(404),
    WRONG_METHOD(405),
    SLOW_BODY(408),
    TOO_LARGE(413),
    URI_TOO_LONG(414),
    WRONG_MEDIA_TYPE(415),
    BAD_ROW(422),
    HEADERS_TOO_LARGE(431),
    INTERNAL(500),
    BUSY(503, "retry-after", "1"),
    UNAVAILABLE(503, "retry-after", "1");

    private final int status;
    private final String header;
    private final String value;

    Problem(int status) {
        this(status, "", "");
    }

    Problem(int status, String header, String value) {
        this.status = status;
        this.header = header;
        this.value = value;
    }

    String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    Refusal because(String message) {
        return new Refusal(this, message);
    }

    Answer answer(String message) {
        Answer answer = Answer.json(status, JsonObject.of("error", JsonObject.of("code", code(), "message", message)));
        return header.isEmpty() ? answer : answer.with(header, value);
    }
}
