package dev.featwright.streams;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running {@link Ingestion}. Its thread keeps the JVM alive until it ends. */
public final class Flow implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Flow.class);

    /** That of {@link #close}. With the rollback, it is less than the 30 seconds that a container usually gets. */
    public static final Duration USUAL_PATIENCE = Duration.ofSeconds(20);

    private static final Duration ROLLBACK = Duration.ofSeconds(3);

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

    /** False once it has been closed or has failed. */
    public boolean isRunning() {
        return !work.isDone();
    }

    /** Why no events are taken for now, such as a database that is down, or what ended the flow. */
    public Optional<RuntimeException> trouble() {
        return loop.trouble();
    }

    /** A target that lags is no {@link #trouble()}, as events are still taken. */
    public TargetLag targetLag() {
        return loop.targetLag();
    }

    /** As {@link #stop} with 20 seconds. */
    @Override
    public void close() {
        stop(USUAL_PATIENCE);
    }

    /**
     * Commits the open batch and ends. A commit that outlasts the patience is interrupted, and its events are left to the
     * next flow. This returns within 3 more seconds, but a thread that waits for the database runs until that answers. If
     * the flow had failed and {@link #await} has not said so, this throws the failure.
     */
    public void stop(Duration patience) {
        loop.stop();
        if (thread.equals(Thread.currentThread())) {
            return;
        }
        boolean interrupted = Thread.interrupted();
        try {
            TimeUnit.NANOSECONDS.timedJoin(thread, TimeUnit.NANOSECONDS.convert(patience));
            thread.interrupt();
            // No interrupt reaches a driver that waits for a lock or for the network.
            thread.join(ROLLBACK.toMillis());
            if (isRunning()) {
                LOG.warn("{} is still busy, as when it waits for the database. It ends after that.", thread.getName());
            } else if (!failureSeen.get()) {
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
