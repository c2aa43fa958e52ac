package dev.featwright.server;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decides who is served: with a token, those who have it, and without one, programs on this machine. */
final class Gate {

    private static final String BEARER = "Bearer ";
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(?:localhost|127(?:\\.\\d{1,3}){3}|\\[::1])(?::\\d+)?");

    private final Optional<byte[]> token;

    Gate(Optional<String> token) {
        this.token = token.map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    void admit(HttpServerRequest request, Route route) {
        if (token.isEmpty()) {
            refusePages(request);
        } else if (route.needsToken() && !trusts(request)) {
            throw Problem.UNAUTHORISED.because(
                    request.headers().contains(HttpHeaders.AUTHORIZATION)
                            ? "The Authorization header is not Bearer and this server's token."
                            : "This server needs its token, in the header Authorization: Bearer <token>.");
        }
    }

    /** Whether a request that was admitted may learn about the sets. */
    boolean trusts(HttpServerRequest request) {
        if (token.isEmpty()) {
            return true;
        }
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        // The comparison's time depends on the length of its first argument alone.
        return header != null
                && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                && MessageDigest.isEqual(
                        header.substring(BEARER.length()).strip().getBytes(StandardCharsets.UTF_8), token.get());
    }

    /**
     * A browser reaches loopback for any page that it shows. It marks what it sends for a page, unless the page's own
     * host name has been pointed at this machine, and then that name is in Host.
     */
    private static void refusePages(HttpServerRequest request) {
        String host = request.getHeader(HttpHeaders.HOST);
        if (host != null && !LOOPBACK.matcher(host).matches()) {
            throw Problem.FORBIDDEN.because(
                    "A server without a token answers only as localhost or a loopback address. Give it a token to use another name.");
        }
        String site = request.getHeader("sec-fetch-site");
        if (request.headers().contains(HttpHeaders.ORIGIN) || (site != null && !site.equals("none"))) {
            throw Problem.FORBIDDEN.because("A server without a token does not answer web pages.");
        }
    }
}
