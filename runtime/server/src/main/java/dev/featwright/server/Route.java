package dev.featwright.server;

import dev.featwright.runtime.internal.value.Literals;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.util.function.Function;

/**
 * What is done at one path.
 *
 * @param name labels its metrics, as does {@code set}, which is empty for a path of the whole server
 * @param needsToken where the server has one
 */
record Route(
        String name,
        String set,
        HttpMethod method,
        boolean needsToken,
        Function<HttpServerRequest, Future<Answer>> action) {

    /** Every path that is not served. */
    static Route nowhere(String advice) {
        return new Route("none", "", HttpMethod.GET, true, request -> {
            throw Problem.NO_ROUTE.because(
                    "Nothing is served at " + Literals.of(String.valueOf(request.path())) + ". " + advice);
        });
    }

    boolean takes(HttpMethod asked) {
        return asked.equals(method) || (asked.equals(HttpMethod.HEAD) && method.equals(HttpMethod.GET));
    }
}
