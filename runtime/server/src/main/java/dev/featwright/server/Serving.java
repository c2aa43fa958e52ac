package dev.featwright.server;

import io.vertx.core.net.PemKeyCertOptions;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The settings of an HTTP server for feature sets. Immutable: each option gives a new one.
 *
 * <pre>{@code
 * try (FeatureServer server = Serving.of(ServedSet.of(OrderFeatureSet.on(pool))).start()) {
 *     server.await();
 * }
 * }</pre>
 */
public final class Serving {

    private static final int LARGEST_BODY = 16_000_000;
    private static final int MOST_KEYS = 10_000;
    private static final Pattern TOKEN = Pattern.compile("[!-~]{16,1000}");

    final List<ServedSet> sets;
    String host = "127.0.0.1";
    int port = 8080;
    Optional<String> token = Optional.empty();
    Optional<PemKeyCertOptions> tls = Optional.empty();
    int maxBodyBytes = 4_000_000;
    int maxKeys = 1_000;
    int maxConnections = 10_000;
    Duration timeout = Duration.ofSeconds(10);

    private Serving(List<ServedSet> sets) {
        this.sets = sets;
    }

    /** Serves these sets, each under its own name. */
    public static Serving of(ServedSet... sets) {
        return of(List.of(sets));
    }

    /** The same for a list. */
    public static Serving of(List<ServedSet> sets) {
        require(!sets.isEmpty(), "A server needs at least one feature set.");
        Set<String> names = new HashSet<>();
        for (ServedSet set : sets) {
            set.requireUsable();
            require(
                    names.add(set.name()),
                    "Two sets are served as " + set.name() + ". Give one another with named(...).");
        }
        return new Serving(List.copyOf(sets));
    }

    /** The address to listen on. Default: 127.0.0.1. Any but a loopback address needs a {@link #token}. */
    public Serving host(String host) {
        require(!host.isBlank(), "The host is empty.");
        return with(copy -> copy.host = host);
    }

    /** Default: 8080. With 0 a free one is taken, which {@link FeatureServer#uri()} tells. */
    public Serving port(int port) {
        require(port >= 0 && port <= 65_535, "A port is 0 to 65535, not " + port + ".");
        return with(copy -> copy.port = port);
    }

    /** Requests must then have the header {@code Authorization: Bearer <token>}, but for those about health. */
    public Serving token(String token) {
        require(
                TOKEN.matcher(token).matches(),
                "A token is 16 to 1,000 ASCII characters without spaces, such as openssl rand -hex 32 prints.");
        return with(copy -> copy.token = Optional.of(token));
    }

    /** Speaks HTTPS, with a certificate chain and its private key from PEM files. */
    public Serving tls(Path certificates, Path privateKey) {
        PemKeyCertOptions files =
                new PemKeyCertOptions().setCertPath(certificates.toString()).setKeyPath(privateKey.toString());
        return with(copy -> copy.tls = Optional.of(files));
    }

    /** The largest body of a request. Default: 4,000,000. */
    public Serving maxBodyBytes(int bytes) {
        require(
                bytes >= 1 && bytes <= LARGEST_BODY,
                "The limit on a body is 1 to 16,000,000 bytes, not " + bytes + ".");
        return with(copy -> copy.maxBodyBytes = bytes);
    }

    /** The most keys of a request, over all its sets. Default: 1,000. */
    public Serving maxKeys(int keys) {
        require(keys >= 1 && keys <= MOST_KEYS, "The limit on keys is 1 to 10,000, not " + keys + ".");
        return with(copy -> copy.maxKeys = keys);
    }

    /** The most open connections. Keep it below the process's limit on open files. Default: 10,000. */
    public Serving maxConnections(int connections) {
        require(connections >= 1, "The limit on connections is 1 or more, not " + connections + ".");
        return with(copy -> copy.maxConnections = connections);
    }

    /** How long a request may take, from its headers to its answer. Default: 10 seconds. */
    public Serving timeout(Duration timeout) {
        require(
                timeout.compareTo(Duration.ofMillis(1)) >= 0 && timeout.compareTo(Duration.ofHours(1)) <= 0,
                "The timeout is a millisecond to an hour, not " + timeout + ".");
        return with(copy -> copy.timeout = timeout);
    }

    /**
     * Starts the flow of each set that ingests, and listens.
     *
     * @throws IllegalArgumentException if the host is unknown, or other machines could reach it and there is no token
     * @throws java.io.UncheckedIOException if the address is in use, or the files for TLS cannot be used
     */
    public FeatureServer start() {
        InetAddress address;
        try {
            address = InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("The host " + host + " is unknown.", e);
        }
        require(
                address.isLoopbackAddress() || token.isPresent(),
                "Other machines could reach a server on " + host
                        + ", so it needs a token. Give one, or listen on 127.0.0.1.");
        return FeatureServer.start(this, new InetSocketAddress(address, port));
    }

    private Serving with(Consumer<Serving> change) {
        Serving copy = new Serving(sets);
        copy.host = host;
        copy.port = port;
        copy.token = token;
        copy.tls = tls;
        copy.maxBodyBytes = maxBodyBytes;
        copy.maxKeys = maxKeys;
        copy.maxConnections = maxConnections;
        copy.timeout = timeout;
        change.accept(copy);
        return copy;
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
