package dev.featwright.redis.internal.link;

import dev.featwright.runtime.TransferException;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisMovedDataException;
import redis.clients.jedis.exceptions.JedisRedirectionException;

/** What the failures of Jedis mean. */
final class Errors {

    /** By the first word of the server's reply. */
    private static final Map<String, String> REMEDIES = Map.of(
            "NOAUTH", "Put the user and the password in the URL.",
            "WRONGPASS", "Check the user and the password in the URL.",
            "NOPERM", "Give the user the commands and keys that the manual lists.",
            "OOM", "Raise its maxmemory.",
            "READONLY", "Give the address of the primary.");

    private Errors() {}

    /** Whether it may work at once on another connection. Waiting out a timeout again would only keep the caller. */
    static boolean mayPass(JedisException failure) {
        return failure instanceof JedisRedirectionException
                || (losesNode(failure) && !has(failure, SocketTimeoutException.class));
    }

    static boolean losesNode(JedisException failure) {
        return failure instanceof JedisConnectionException || code(failure).equals("READONLY");
    }

    static boolean movesSlot(JedisException failure) {
        return failure instanceof JedisMovedDataException;
    }

    static TransferException explain(RedisUrl url, JedisException failure) {
        List<Throwable> causes = causes(failure).toList();
        Throwable root = causes.get(causes.size() - 1);
        String cause = Objects.requireNonNullElse(root.getMessage(), root.toString());
        String remedy;
        if (has(failure, SSLHandshakeException.class)) {
            remedy = "Its certificate must name this host, and come from an authority of the JVM or of the option ca.";
        } else if (has(failure, SocketTimeoutException.class)) {
            remedy = "It gave no answer in " + url.timeout().toMillis() + " ms, which the option timeout sets.";
        } else if (failure instanceof JedisConnectionException) {
            remedy = "Check that it is running, and whether it wants redis:// or rediss://.";
        } else {
            remedy = REMEDIES.getOrDefault(code(root), "");
        }
        return new TransferException(
                ("Could not use " + url + ": " + cause + (cause.endsWith(".") ? " " : ". ") + remedy).strip(), failure);
    }

    private static String code(Throwable failure) {
        return String.valueOf(failure.getMessage()).split(" ", 2)[0];
    }

    private static boolean has(Throwable failure, Class<? extends Exception> kind) {
        return causes(failure).anyMatch(kind::isInstance);
    }

    /** Jedis keeps the reason for a failed connection among the suppressed. */
    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(
                failure,
                Objects::nonNull,
                each -> each.getCause() == null && each.getSuppressed().length > 0
                        ? each.getSuppressed()[0]
                        : each.getCause());
    }
}
