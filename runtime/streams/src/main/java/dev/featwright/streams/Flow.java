package dev.featwright.streams;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** A running {@link Ingestion}. Its thread keeps the JVM alive until it ends. */
public final class Flow implements AutoCloseable {

    /** Less than the 30 seconds that a container usually gets. */
    private static final Duration LAST_COMMIT = Duration.ofSeconds(20);

    private final Loop loop;
    private final FutureTask<Boolean> work;
    private final Thread thread;
    private final AtomicBoolean failureSeen = new AtomicBoolean();

    private Flow(String name, Loop loop) {
        this.loop = loop;
        this.work = new FutureTask<>(loop::run, true);
        this.thread = new Thread(work, "featwright-flow " + name);
    }

    static Flow start(String name, Loop loop) {
        Flow flow = new Flow(name, loop);
        flow.thread.setDaemon(false);
        flow.thread.start();
        return flow;
    }

    /** Waits until the flow is closed, or throws what ended it. */
    public void await() throws InterruptedException {
        try {
            work.get();
        } catch (ExecutionException e) {
            failureSeen.set(true);
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new IllegalStateException(thread.getName() + " ended: " + e.getCause(), e.getCause());
        }
    }

    public boolean isRunning() {
        return !work.isDone();
    }

    /** Why no events are taken for now, such as a database that is down, or what ended the flow. */
    public Optional<RuntimeException> trouble() {
        return loop.trouble();
    }

    /**
     * Commits the open batch and ends. A commit that takes more than 20 seconds is interrupted, and its events are left to
     * the next flow. If the flow had failed and {@link #await} has not said so, this throws the failure.
     */
    @Override
    public void close() {
        loop.stop();
        if (thread.equals(Thread.currentThread())) {
            return;
        }
        boolean interrupted = Thread.interrupted();
        try {
            TimeUnit.MILLISECONDS.timedJoin(thread, LAST_COMMIT.toMillis());
            thread.interrupt();
            if (!failureSeen.get()) {
                await();
            }
        } catch (InterruptedException e) {
            thread.interrupt();
            interrupted = true;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
