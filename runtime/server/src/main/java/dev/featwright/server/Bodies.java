package dev.featwright.server;

import dev.featwright.files.internal.text.Limits;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Receives bodies, within a limit for each and one for all that are in memory together. */
final class Bodies {

    static final String JSON_LINES = "application/x-ndjson";

    private static final int MAX_HELD_BYTES = 64_000_000;
    private static final Pattern MEDIA_TYPE =
            Pattern.compile("(?i)application/(?:json|x-ndjson|jsonl)\\s*(?:;\\s*charset=\"?utf-?8\"?)?");

    private final WorkerExecutor parsers;
    private final int maxBytes;
    private final Deadline deadline;
    private final AtomicInteger heldBytes = new AtomicInteger();

    Bodies(Vertx vertx, int maxBytes, Deadline deadline, Metrics metrics) {
        this.parsers = vertx.createSharedWorkerExecutor(
                "featwright-parse", Math.max(2, Runtime.getRuntime().availableProcessors()));
        this.maxBytes = maxBytes;
        this.deadline = deadline;
        metrics.watch("http.body.bytes", "Bytes of request bodies in memory", heldBytes::get);
    }

    /** The decoder has refused any length that is no number. */
    static long declaredBytes(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return length == null ? 0 : Long.parseLong(length);
    }

    /** Hands the whole body to {@code use}, on a worker. */
    <T> Future<T> read(HttpServerRequest request, Function<JsonBody, T> use) {
        return read(request, parsers, use);
    }

    <T> Future<T> read(HttpServerRequest request, WorkerExecutor workers, Function<JsonBody, T> use) {
        requireJson(request);
        if (declaredBytes(request) > maxBytes) {
            throw tooLarge();
        }
        if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.response().writeContinue();
        }
        Buffer body = Buffer.buffer();
        Promise<Void> whole = Promise.promise();
        request.handler(chunk -> {
                    if ((long) body.length() + chunk.length() > maxBytes) {
                        whole.tryFail(tooLarge());
                    } else if (heldBytes.get() + chunk.length() > MAX_HELD_BYTES) {
                        whole.tryFail(
                                Problem.BUSY.because("Too many large requests are under way. Send this one again."));
                    } else {
                        heldBytes.addAndGet(chunk.length());
                        body.appendBuffer(chunk);
                    }
                })
                .exceptionHandler(cut -> whole.tryFail(Problem.MALFORMED.because("The body was cut off.")))
                .endHandler(whole::tryComplete);
        return deadline.limit(whole.future())
                // The request outlives its body, whose memory must go when it is no longer counted.
                .andThen(over -> request.handler(null))
                .compose(received -> workers.executeBlocking(() -> unlessAnswered(request, body, use), false))
                .andThen(used -> heldBytes.addAndGet(-body.length()));
    }

    /** Work for a request that has run out of time would only make those behind it run out too. */
    private static <T> T unlessAnswered(HttpServerRequest request, Buffer body, Function<JsonBody, T> use)
            throws TimeoutException {
        if (request.response().ended()) {
            throw new TimeoutException();
        }
        return use.apply(JsonBody.of(body.getBytes()));
    }

    /** A browser sends no such type to another site without asking first. */
    private static void requireJson(HttpServerRequest request) {
        String type = request.getHeader(HttpHeaders.CONTENT_TYPE);
        if (type == null || !MEDIA_TYPE.matcher(type).matches()) {
            throw Problem.WRONG_MEDIA_TYPE.because(
                    "Send JSON in UTF-8, with the header Content-Type: application/json.");
        }
        String encoding = request.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw Problem.WRONG_MEDIA_TYPE.because("Send the body without a Content-Encoding.");
        }
    }

    private Refusal tooLarge() {
        return Refusal.tooLarge("The body is", Limits.spell(maxBytes, "bytes"));
    }
}
