package dev.featwright.streams;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Work that another thread does for the flow's thread. */
final class Aside<T> {

    private final CompletableFuture<T> outcome = new CompletableFuture<>();
    private final Thread thread;

    Aside(String name, Supplier<T> work) {
        this.thread = new Thread(() -> outcome.completeAsync(work, Runnable::run), name);
        thread.start();
    }

    /** An interrupt reaches the work too, and stays set. */
    void awaitEnd() {
        try {
            thread.join();
        } catch (InterruptedException e) {
            thread.interrupt();
            outcome.handle((result, failure) -> true).join();
            Thread.currentThread().interrupt();
        }
    }

    /** Throws what the work threw. */
    T result() {
        awaitEnd();
        try {
            return outcome.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
