package dev.featwright.server;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.data.Batch;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;

/** Computes one set's posted rows. A feature may be slow, so it gets threads that no other request needs. */
final class Computations {

    static final int THREADS = Math.max(4, Runtime.getRuntime().availableProcessors());

    private final OpenSet set;
    private final Bodies bodies;
    private final WorkerExecutor workers;

    Computations(OpenSet set, Bodies bodies, Vertx vertx) {
        this.set = set;
        this.bodies = bodies;
        this.workers = vertx.createSharedWorkerExecutor("featwright-compute-" + set.name(), THREADS);
    }

    Future<Answer> answer(HttpServerRequest request) {
        return bodies.read(request, workers, this::compute);
    }

    private Answer compute(JsonBody body) {
        Batch row = set.served().reader().read(List.of(body.row()));
        try {
            return Answer.json(
                    set.json().computed(set.served().pipeline().scan().compute(row)));
        } catch (FeatwrightException e) {
            throw Problem.BAD_ROW.because(String.valueOf(e.getMessage()));
        }
    }
}
