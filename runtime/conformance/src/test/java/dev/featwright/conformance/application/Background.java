package dev.featwright.conformance.application;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Work on a thread of its own, since a shared pool may have too few for work that waits. */
final class Background {

    private Background() {}

    static <T> CompletableFuture<T> start(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start())
                .orTimeout(2, TimeUnit.MINUTES);
    }
}
