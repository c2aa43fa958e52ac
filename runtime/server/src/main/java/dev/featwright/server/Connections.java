package dev.featwright.server;

import dev.featwright.files.internal.text.Limits;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Keeps the open connections within a limit. A few more stay for a moment, so that their clients hear why they must go. */
final class Connections {

    private static final int MOST_SURPLUS = 100;
    private static final long SURPLUS_MILLIS = 5_000;

    private final Vertx vertx;
    private final int most;
    private final AtomicInteger served = new AtomicInteger();
    private final Set<HttpConnection> surplus = new HashSet<>();

    Connections(Vertx vertx, int most, Metrics metrics) {
        this.vertx = vertx;
        this.most = most;
        metrics.watch("http.connections", "Open connections, without those past the limit", served::get);
    }

    void open(HttpConnection connection) {
        if (served.get() < most) {
            served.incrementAndGet();
            connection.closeHandler(closed -> served.decrementAndGet());
        } else if (surplus.size() < MOST_SURPLUS) {
            surplus.add(connection);
            long timer = vertx.setTimer(SURPLUS_MILLIS, rung -> connection.close());
            connection.closeHandler(closed -> {
                surplus.remove(connection);
                vertx.cancelTimer(timer);
            });
        } else {
            connection.close();
        }
    }

    boolean isSurplus(HttpConnection connection) {
        return !surplus.isEmpty() && surplus.contains(connection);
    }

    Refusal refusal() {
        return Problem.BUSY.because(
                "The server is at " + Limits.spell(most, "connections") + ". Try again, or raise maxConnections.");
    }
}
