package dev.featwright.cli.internal;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Ends the calling thread's work when the JVM is told to exit, as by Ctrl-C or SIGTERM, and holds the exit until that
 * work has rolled back and said so.
 */
public final class Stop implements AutoCloseable {

    /** SQLite's wait for a lock cannot be cancelled. A database undoes the work of a process that has gone. */
    private static final long GRACE_MILLIS = 2000;

    private static final long MILLIS_BETWEEN_CANCELS = 100;

    private final Thread worker = Thread.currentThread();
    private final Thread hook = new Thread(this::stop, "featwright-stop");
    private final CountDownLatch finished = new CountDownLatch(1);
    private final Duration patience;
    private final Runnable cancel;
    private final Runnable abandon;
    private volatile boolean requested;

    /**
     * @param patience how long the work may take to end of its own accord, after a first interrupt
     * @param cancel wakes the work where an interrupt does not
     * @param abandon is run if the work does not end in time
     */
    public Stop(Duration patience, Runnable cancel, Runnable abandon) {
        this.patience = patience;
        this.cancel = cancel;
        this.abandon = abandon;
    }

    /** For long work that would otherwise take no notice. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw Refusal.failed("Stopped.");
        }
    }

    public void watch() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public boolean isRequested() {
        return requested;
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            requested = true;
        }
    }

    private void stop() {
        requested = true;
        worker.interrupt();
        if (!patience.isZero()) {
            if (finishesWithin(patience.toMillis())) {
                return;
            }
            worker.interrupt();
        }
        // A cancel goes over the network, and so may hang too.
        new Thread(this::keepCancelling, "featwright-cancel").start();
        if (!finishesWithin(GRACE_MILLIS)) {
            abandon.run();
        }
    }

    private void keepCancelling() {
        while (!finishesWithin(MILLIS_BETWEEN_CANCELS)) {
            cancel.run();
        }
    }

    private boolean finishesWithin(long millis) {
        try {
            return finished.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            return true;
        }
    }
}
