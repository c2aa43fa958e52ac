package dev.featwright.server;

import dev.featwright.runtime.data.Batch;
import io.micrometer.core.instrument.Counter;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * Looks up the keys of requests that come together in one query. A request never joins a query that has begun, so it sees
 * every commit from before it came. Only the event loop may call it.
 */
final class KeyQueue {

    /** The connections that one set's look-ups use at most. */
    static final int READERS = 4;

    /** Enough to spread the cost of a query, and few enough for the database to work while the loop reads on. */
    private static final int KEYS_PER_QUERY = 32;

    private static final int MAX_WAITING_KEYS = 50_000;

    /** Takes one request's rows from among those of others. */
    interface Share<T> {
        T of(RowJson.Text rows, int start, int end);
    }

    private record Round(Batch keys, Promise<RowJson.Text> rows) {}

    private final String name;
    private final Function<Batch, RowJson.Text> read;
    private final Vertx vertx;
    private final WorkerExecutor readers;
    private final Counter queries;
    private final Deque<Round> waiting = new ArrayDeque<>();
    private final AtomicInteger waitingKeys = new AtomicInteger();
    private int running;

    KeyQueue(String name, Function<Batch, RowJson.Text> read, Vertx vertx, Metrics metrics) {
        this.name = name;
        this.read = read;
        this.vertx = vertx;
        this.readers = vertx.createSharedWorkerExecutor("featwright-read-" + name, READERS);
        this.queries = metrics.reads(name);
        metrics.watch("lookup.waiting.keys", "Keys that wait for a connection", waitingKeys::get, "set", name);
    }

    <T> Future<T> find(Batch keys, Share<T> share) {
        if (waitingKeys.get() + keys.size() > MAX_WAITING_KEYS) {
            return Future.failedFuture(Problem.BUSY.because(
                    "Look-ups of " + name + " come faster than its database answers. Send this one again."));
        }
        Round round = waiting.peekLast();
        if (round == null || round.keys().size() + keys.size() > KEYS_PER_QUERY) {
            round = new Round(new Batch(keys.schema(), keys.size()), Promise.promise());
            waiting.add(round);
            // Runs once the loop has read all the requests that have arrived.
            vertx.runOnContext(later -> startWaiting());
        }
        int start = round.keys().size();
        int end = start + keys.size();
        round.keys().addRows(keys, 0, keys.size());
        waitingKeys.addAndGet(keys.size());
        if (end >= KEYS_PER_QUERY) {
            startWaiting();
        }
        return round.rows().future().map(rows -> share.of(rows, start, end));
    }

    private void startWaiting() {
        while (running < READERS && !waiting.isEmpty()) {
            Round round = waiting.remove();
            waitingKeys.addAndGet(-round.keys().size());
            running++;
            queries.increment();
            readers.executeBlocking(() -> read.apply(round.keys()), false).onComplete(result -> {
                running--;
                startWaiting();
                round.rows().handle(result);
            });
        }
    }
}
