package dev.featwright.server;

import dev.featwright.files.internal.text.Limits;
import dev.featwright.runtime.FeatwrightException;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.vertx.core.Future;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes each request past the gate to its route, and gives it exactly one answer in time. */
final class Dispatcher {

    /** For the request line, and again for the headers. */
    static final int MAX_HEAD_BYTES = 8_192;

    private static final Logger LOG = LoggerFactory.getLogger(FeatureServer.class);
    private static final long LINGER_MILLIS = 5_000;
    private static final CharSequence NO_STORE = HttpHeaders.createOptimized("no-store");
    private static final CharSequence TYPE_OPTIONS = HttpHeaders.createOptimized("x-content-type-options");
    private static final CharSequence NO_SNIFF = HttpHeaders.createOptimized("nosniff");

    private final Routes routes;
    private final Connections connections;
    private final Gate gate;
    private final Metrics metrics;
    private final Deadline deadline;
    private final Deadline linger;

    Dispatcher(Routes routes, Connections connections, Gate gate, Metrics metrics, Deadline deadline) {
        this.routes = routes;
        this.connections = connections;
        this.gate = gate;
        this.metrics = metrics;
        this.deadline = deadline;
        this.linger = new Deadline(deadline.vertx(), LINGER_MILLIS);
    }

    void handle(HttpServerRequest request) {
        long start = System.nanoTime();
        Route route = routes.at(request.path());
        deadline.limit(act(route, request)).onComplete((given, failure) -> {
            Answer sent = failure == null ? given : explain(failure, route, request);
            metrics.answered(route, sent.status(), System.nanoTime() - start);
            if (hasUnreadBody(request) || connections.isSurplus(request.connection())) {
                closeAfterBody(request);
            }
            send(sent, request.response());
        });
    }

    /** For what is not HTTP. Vert.x closes the connection afterwards. */
    void handleInvalid(HttpServerRequest request) {
        Throwable cause = request.decoderResult().cause();
        String limit = Limits.spell(MAX_HEAD_BYTES, "bytes");
        Answer answer;
        if (cause instanceof TooLongHttpLineException) {
            answer = Problem.URI_TOO_LONG.answer("The request line is past " + limit + ".");
        } else if (cause instanceof TooLongHttpHeaderException) {
            answer = Problem.HEADERS_TOO_LARGE.answer("The headers are past " + limit + ".");
        } else {
            answer = Problem.MALFORMED.answer("The request is not valid HTTP/1.1.");
        }
        metrics.answered(routes.nowhere(), answer.status(), 0);
        send(answer.with("connection", "close"), request.response());
    }

    @SuppressWarnings("ReferenceEquality")
    private Future<Answer> act(Route route, HttpServerRequest request) {
        if (connections.isSurplus(request.connection())) {
            return Future.failedFuture(connections.refusal());
        }
        try {
            gate.admit(request, route);
            if (route != routes.nowhere() && !route.takes(request.method())) {
                return Future.succeededFuture(Problem.WRONG_METHOD
                        .answer(request.path() + " takes " + route.method() + ".")
                        .with(
                                "allow",
                                route.takes(HttpMethod.HEAD)
                                        ? "GET, HEAD"
                                        : route.method().name()));
            }
            return route.action().apply(request);
        } catch (RuntimeException e) {
            return Future.failedFuture(e);
        }
    }

    private Answer explain(Throwable failure, Route route, HttpServerRequest request) {
        if (failure instanceof Refusal refusal) {
            return refusal.answer();
        } else if (failure instanceof TimeoutException) {
            String limit = Limits.spell((int) deadline.millis(), "ms");
            return hasUnreadBody(request)
                    ? Problem.SLOW_BODY.answer("The body did not arrive within " + limit + ".")
                    : Problem.UNAVAILABLE.answer("There was no answer within " + limit + ". Send the request again.");
        } else if (failure instanceof FeatwrightException) {
            return Problem.UNAVAILABLE.answer(String.valueOf(failure.getMessage()));
        }
        LOG.error("A request to {} {} failed", route.name(), route.set(), failure);
        return Problem.INTERNAL.answer("The server failed. Its log has the cause.");
    }

    private static boolean hasUnreadBody(HttpServerRequest request) {
        return !request.isEnded()
                && (Bodies.declaredBytes(request) > 0 || request.headers().contains(HttpHeaders.TRANSFER_ENCODING));
    }

    /** Closing at once would reset the connection, and a client that is still sending would lose the answer. */
    private void closeAfterBody(HttpServerRequest request) {
        request.response().putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        linger.limit(request.end()).onComplete(over -> request.connection().close());
    }

    private static void send(Answer answer, HttpServerResponse response) {
        answer.headers().forEach(response::putHeader);
        response.setStatusCode(answer.status())
                .putHeader(HttpHeaders.CONTENT_TYPE, answer.mediaType())
                .putHeader(HttpHeaders.CACHE_CONTROL, NO_STORE)
                .putHeader(TYPE_OPTIONS, NO_SNIFF)
                .end(answer.body());
    }
}
