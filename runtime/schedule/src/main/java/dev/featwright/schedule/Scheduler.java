package dev.featwright.schedule;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A schedule that has been started. Its runs take turns on one thread, and one that fails is logged. Thread-safe. */
public final class Scheduler implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Scheduler.class);

    /** A wait takes no notice of a clock that is set, or of a machine that sleeps. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

    private final Timetable timetable;
    private final Runnable task;
    private final List<Consumer<? super ScheduledRun>> listeners;
    private final Thread thread = new Thread(this::keepRunning, "featwright-schedule");
    private final CountDownLatch stopAsked = new CountDownLatch(1);

    private Scheduler(Timetable timetable, Runnable task, List<Consumer<? super ScheduledRun>> listeners) {
        this.timetable = timetable;
        this.task = task;
        this.listeners = listeners;
    }

    static Scheduler start(Timetable timetable, Runnable task, List<Consumer<? super ScheduledRun>> listeners) {
        Scheduler scheduler = new Scheduler(timetable, task, listeners);
        scheduler.thread.setDaemon(false);
        scheduler.thread.start();
        return scheduler;
    }

    /** True until it has been stopped and its last run has ended. */
    public boolean isRunning() {
        return thread.isAlive();
    }

    /** Waits until another thread has stopped it. */
    public void await() throws InterruptedException {
        thread.join();
    }

    /**
     * Starts no further run, and waits for the one at hand. After the patience, or if the caller is interrupted, it
     * interrupts that run, which a pipeline rolls back, and waits for that. The task or a listener may call it too.
     */
    public void stop(Duration patience) {
        stopAsked.countDown();
        if (Thread.currentThread() == thread) {
            return;
        }
        boolean interrupted = !join(TimeUnit.NANOSECONDS.convert(patience));
        thread.interrupt();
        while (thread.isAlive()) {
            interrupted |= !join(Long.MAX_VALUE);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Stops, and lets the run at hand finish. */
    @Override
    public void close() {
        stop(Duration.ofNanos(Long.MAX_VALUE));
    }

    /** False if the caller was interrupted. */
    private boolean join(long nanos) {
        try {
            TimeUnit.NANOSECONDS.timedJoin(thread, nanos);
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }

    private void keepRunning() {
        while (awaitTurn()) {
            Optional<Throwable> failure = attempt(task);
            ScheduledRun run = timetable.ended(failure);
            failure.ifPresent(
                    cause -> LOG.error("The run of {} that was due at {} failed.", timetable, run.due(), cause));
            if (run.overran()) {
                LOG.warn(
                        "The run of {} that was due at {} outlasted the next time, which is skipped.",
                        timetable,
                        run.due());
            }
            listeners.forEach(listener -> attempt(() -> listener.accept(run))
                    .ifPresent(cause -> LOG.error("A listener of {} failed.", timetable, cause)));
        }
    }

    /** False once it is to stop. */
    private boolean awaitTurn() {
        while (true) {
            Duration left = timetable.timeLeft();
            try {
                if (stopAsked.await(
                        (left.compareTo(LONGEST_WAIT) < 0 ? left : LONGEST_WAIT).toNanos(), TimeUnit.NANOSECONDS)) {
                    return false;
                } else if (left.isZero()) {
                    return true;
                }
            } catch (InterruptedException e) {
                // Only a stop ends the schedule, and not an interrupt that a task has left behind.
                LOG.debug("The thread of {} was interrupted.", timetable);
            }
        }
    }

    /** An error too, since the memory that one run lacked may be there for the next. */
    private static Optional<Throwable> attempt(Runnable work) {
        try {
            work.run();
            return Optional.empty();
        } catch (Throwable failure) {
            return Optional.of(failure);
        }
    }
}
