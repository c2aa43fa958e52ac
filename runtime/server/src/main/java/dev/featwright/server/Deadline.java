package dev.featwright.server;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.util.concurrent.TimeoutException;

/**
 * A limit on waiting, kept by the event loop. {@link Future#timeout} hands a plain promise to a thread of Netty's, which
 * costs as much as a look-up and would run the answer off the loop.
 */
record Deadline(Vertx vertx, long millis) {

    <T> Future<T> limit(Future<T> work) {
        if (work.isComplete()) {
            return work;
        }
        Promise<T> first = Promise.promise();
        long timer = vertx.setTimer(millis, rung -> first.tryFail(new TimeoutException()));
        work.onComplete((result, failure) -> {
            if (vertx.cancelTimer(timer)) {
                first.complete(result, failure);
            }
        });
        return first.future();
    }
}
