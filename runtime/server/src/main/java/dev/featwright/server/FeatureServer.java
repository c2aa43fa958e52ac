package dev.featwright.server;

import dev.featwright.streams.Flow;
import io.netty.util.NetUtil;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.SocketAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;

/** A running server, from {@link Serving#start()}. Its threads keep the JVM alive until it is closed. */
public final class FeatureServer implements AutoCloseable {

    /** Time for a request that has run out of its own to hear so. */
    private static final Duration LAST_ANSWER = Duration.ofSeconds(1);

    /** Longer than the minute after which load balancers drop an idle connection, so that they close first. */
    private static final Duration IDLE = Duration.ofSeconds(65);

    private final Vertx vertx;
    private final HttpServer http;
    private final List<OpenSet> sets;
    private final Duration timeout;
    private final URI uri;
    private final CountDownLatch closed = new CountDownLatch(1);

    private FeatureServer(Vertx vertx, HttpServer http, List<OpenSet> sets, Duration timeout, URI uri) {
        this.vertx = vertx;
        this.http = http;
        this.sets = sets;
        this.timeout = timeout;
        this.uri = uri;
    }

    /** One event loop owns all that requests share, so none of it is locked. What may block or take long goes to workers. */
    static FeatureServer start(Serving settings, InetSocketAddress address) {
        Vertx vertx = Vertx.vertx(new VertxOptions()
                .setEventLoopPoolSize(1)
                .setWorkerPoolSize(2)
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
        List<OpenSet> sets = new ArrayList<>();
        try {
            Metrics metrics = new Metrics();
            settings.sets.forEach(set -> sets.add(OpenSet.open(set, vertx, metrics)));
            Gate gate = new Gate(settings.token);
            Deadline deadline = new Deadline(vertx, settings.timeout.toMillis());
            Connections connections = new Connections(vertx, settings.maxConnections, metrics);
            Dispatcher dispatcher = new Dispatcher(
                    Routes.of(sets, settings, deadline, gate, metrics), connections, gate, metrics, deadline);
            HttpServer http = vertx.createHttpServer(options(settings))
                    .connectionHandler(connections::open)
                    .requestHandler(dispatcher::handle)
                    .invalidRequestHandler(dispatcher::handleInvalid);
            listen(http, address);
            URI uri = URI.create((settings.tls.isPresent() ? "https://" : "http://")
                    + NetUtil.toSocketAddressString(new InetSocketAddress(address.getAddress(), http.actualPort())));
            return new FeatureServer(vertx, http, sets, settings.timeout, uri);
        } catch (RuntimeException | Error e) {
            release(sets, vertx, Flow.USUAL_PATIENCE);
            throw e;
        }
    }

    /** Such as {@code http://127.0.0.1:8080}. */
    public URI uri() {
        return uri;
    }

    /** Waits until the server is closed. */
    public void await() throws InterruptedException {
        closed.await();
    }

    /** As {@link #stop} with 20 seconds. */
    @Override
    public void close() {
        stop(Flow.USUAL_PATIENCE);
    }

    /**
     * Takes no more requests, answers those that have begun, and ends the flows, each as {@link Flow#stop} does. The
     * pipelines' pool stays open.
     */
    public synchronized void stop(Duration patience) {
        if (closed.getCount() == 0) {
            return;
        }
        try {
            join(http.shutdown(timeout.plus(LAST_ANSWER)));
        } finally {
            release(sets, vertx, patience);
            closed.countDown();
        }
    }

    private static HttpServerOptions options(Serving settings) {
        HttpServerOptions options = new HttpServerOptions()
                .setHttp2ClearTextEnabled(false)
                .setPerFrameWebSocketCompressionSupported(false)
                .setPerMessageWebSocketCompressionSupported(false)
                .setMaxInitialLineLength(Dispatcher.MAX_HEAD_BYTES)
                .setMaxHeaderSize(Dispatcher.MAX_HEAD_BYTES)
                .setIdleTimeout((int) IDLE.plus(settings.timeout).toSeconds());
        settings.tls.ifPresent(files -> options.setSsl(true).setKeyCertOptions(files));
        return options;
    }

    private static void listen(HttpServer http, InetSocketAddress address) {
        try {
            join(http.listen(SocketAddress.inetSocketAddress(address)));
        } catch (CompletionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new UncheckedIOException(
                    "Could not listen on " + NetUtil.toSocketAddressString(address) + ": " + cause.getMessage(),
                    new IOException(cause));
        }
    }

    private static void release(List<OpenSet> sets, Vertx vertx, Duration patience) {
        sets.forEach(set -> set.intake().ifPresent(intake -> intake.stop(patience)));
        join(vertx.close());
    }

    /** An interrupt, which is often the reason to close, does not cut this short. */
    private static void join(Future<?> step) {
        step.toCompletionStage().toCompletableFuture().join();
    }
}
