package dev.featwright.streams;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.internal.Alarm;
import dev.featwright.streams.internal.table.EventTable;
import dev.featwright.streams.internal.table.StreamWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Polls, commits and polls again. It holds two batches at most, so a slow database slows the intake. */
final class Loop {

    private static final Logger LOG = LoggerFactory.getLogger(Flow.class);
    private static final Duration IDLE_CHECK = Duration.ofSeconds(10);

    private final Ingestion options;
    private final String name;
    private final StreamWriter table;
    private final EventSource.Subscription subscription;
    private final Batches batches;
    private final Chores chores;
    private final CountDownLatch stop = new CountDownLatch(1);
    private final Backoff pause = new Backoff(Duration.ofMillis(50), Duration.ofSeconds(5));
    private final Alarm idleCheck = new Alarm(IDLE_CHECK);
    private volatile Optional<RuntimeException> trouble = Optional.empty();
    private boolean mustRewind;

    private Loop(Ingestion options, EventSource source, StreamWriter table, Chores chores) {
        this.options = options;
        this.name = source.name();
        this.table = table;
        this.chores = chores;
        this.subscription = source.subscribe(table.identity(), new TablePositions(table));
        this.batches = new Batches(
                subscription,
                options.json,
                options.batchSize,
                options.batchTime.orElseGet(source::batchTime),
                this::isStopping);
    }

    static Loop open(Ingestion options, EventSource source) {
        StreamWriter table = new EventTable(options.pipeline).open(source.name(), source.hasPositions());
        Chores chores = new Chores(options.pipeline, options.errors.map(ErrorStream::open));
        try {
            return new Loop(options, source, table, chores);
        } catch (RuntimeException e) {
            chores.close();
            throw e;
        }
    }

    void stop() {
        stop.countDown();
    }

    Optional<RuntimeException> trouble() {
        return trouble;
    }

    TargetLag targetLag() {
        return chores.targetLag();
    }

    void run() {
        try (chores;
                subscription;
                batches) {
            takeUntilStopped();
            // An interrupt means that the time to stop has run out.
            if (!Thread.interrupted() && trouble.isEmpty()) {
                chores.finish();
            }
        } catch (RuntimeException | Error e) {
            trouble = Optional.of(e instanceof RuntimeException known ? known : new IllegalStateException(e));
            LOG.error("The flow from {} has ended: {}", name, e.toString());
            throw e;
        }
    }

    private void takeUntilStopped() {
        while (!isStopping() || batches.hasAhead()) {
            if (attempt(this::takeBatch)) {
                trouble.ifPresent(over -> LOG.info("The flow from {} goes on.", name));
                trouble = Optional.empty();
                pause.reset();
                chores.doThoseDue();
            } else {
                attempt(batches::dropAhead);
                // Senders learn of the failure now, and not after the pause.
                attempt(this::rewind);
                sleep(pause.next());
            }
        }
    }

    private void takeBatch() {
        rewind();
        Optional<Batches.Gathered> batch = batches.next();
        if (batch.isPresent()) {
            BatchReport report = table.write(batch.get().events(), batch.get().rows());
            idleCheck.setIn(IDLE_CHECK);
            chores.after(report);
            // A poll may read positions, on what may be the only connection that the listener has too.
            batches.awaitAhead();
            try {
                options.listener.accept(report);
            } finally {
                subscription.committed(report);
            }
        } else if (trouble.isPresent() || idleCheck.hasRung()) {
            table.requirePositions();
            idleCheck.setIn(IDLE_CHECK);
        }
    }

    private void rewind() {
        if (mustRewind) {
            table.rewind();
            subscription.rewind(trouble.orElseThrow());
            mustRewind = false;
        }
    }

    /** Says whether the step was done. What waiting cannot mend is thrown. */
    private boolean attempt(Runnable step) {
        try {
            step.run();
            return true;
        } catch (Outage | FeatwrightException e) {
            if (e instanceof FeatwrightException refusal && refusal.stage() == Stage.PLAN && e.getCause() == null) {
                throw e;
            }
            if (!trouble.map(Throwable::getMessage).equals(Optional.ofNullable(e.getMessage()))) {
                LOG.warn("The flow from {} waits, and will try again: {}", name, e.getMessage());
            }
            trouble = Optional.of(e);
            mustRewind = true;
            return false;
        }
    }

    private boolean isStopping() {
        return stop.getCount() == 0;
    }

    private void sleep(Duration time) {
        try {
            boolean unused = stop.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            stop();
        }
    }
}
