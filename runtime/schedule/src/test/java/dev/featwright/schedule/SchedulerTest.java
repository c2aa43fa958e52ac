package dev.featwright.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
@SuppressWarnings("try")
class SchedulerTest {

    private final BlockingQueue<ScheduledRun> runs = new LinkedBlockingQueue<>();
    private final Schedule everySecond =
            Schedule.cron("* * * * * *", ZoneOffset.UTC).listener(runs::add);
    private final AtomicLong seconds = new AtomicLong();

    /** It moves on whenever it is read, so that nothing waits. */
    private final InstantSource hurried = () -> Instant.ofEpochSecond(seconds.incrementAndGet());

    private final Semaphore begun = new Semaphore(0);

    @TempDir
    Path folder;

    @Test
    void aPipelineFailsUntilItsSourceIsThereAndThenFollowsIt() throws InterruptedException {
        Jdbi jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("shop.db") + "?busy_timeout=60000");
        Pipeline<?, ?, ?> pipeline = OrderFeatureSet.on(jdbi);

        try (Scheduler scheduler = everySecond.start(pipeline::run)) {
            assertThat(runs.take().failure()).containsInstanceOf(FeatwrightException.class);
            jdbi.useHandle(handle -> handle.execute("CREATE TABLE orders AS SELECT 1 AS id, 12 AS quantity"));
            while (runs.take().failure().isPresent()) {
                assertThat(scheduler.isRunning()).isTrue();
            }
        }
        assertThat(pipeline.status().rows()).isOne();
    }

    @Test
    void itOutlivesAnErrorAStrayInterruptAndAFailingListener() throws InterruptedException {
        AtomicInteger calls = new AtomicInteger();
        Runnable task = () -> {
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
            switch (calls.incrementAndGet()) {
                case 1 -> throw new OutOfMemoryError("pretended");
                case 2 -> Thread.currentThread().interrupt();
                default -> {}
            }
        };
        Schedule schedule = Schedule.cron("* * * * * *", ZoneOffset.UTC)
                .listener(run -> {
                    throw new IllegalStateException("from a listener");
                })
                .listener(runs::add);

        try (Scheduler scheduler = schedule.start(task, hurried)) {
            assertThat(runs.take().failure()).containsInstanceOf(OutOfMemoryError.class);
            assertThat(runs.take().failure()).isEmpty();
            assertThat(runs.take().failure()).isEmpty();
        }
    }

    @Test
    void aLongRunIsNotOverlappedAndCloseLetsItFinish() throws InterruptedException {
        Semaphore mayEnd = new Semaphore(0);
        Scheduler scheduler = everySecond.start(
                () -> {
                    begun.release();
                    mayEnd.acquireUninterruptibly();
                    assertThat(Thread.currentThread().isInterrupted()).isFalse();
                },
                hurried);
        begun.acquire();
        seconds.addAndGet(100);
        Thread closer = new Thread(scheduler::close);
        closer.start();
        while (closer.getState() != Thread.State.TIMED_WAITING) {
            Thread.sleep(5);
        }

        assertThat(scheduler.isRunning()).isTrue();
        mayEnd.release();
        closer.join();

        assertThat(scheduler.isRunning()).isFalse();
        assertThat(begun.availablePermits()).isZero();
        assertThat(runs)
                .singleElement()
                .matches(run -> run.overran() && run.failure().isEmpty());
    }

    @Test
    void aStopThatRunsOutOfPatienceRollsThePipelineBack() throws InterruptedException {
        Jdbi jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("shop.db"));
        jdbi.useHandle(handle -> handle.execute("CREATE TABLE orders AS VALUES (1, 1), (2, 1), (3, 1)"));
        Pipeline<?, ?, ?> pipeline = OrderFeatureSet.on(jdbi)
                .from("SELECT column1 AS id, column2 AS quantity FROM orders")
                .chunkSize(1)
                .listener(chunk -> stall());
        Scheduler scheduler = everySecond.start(pipeline::run, hurried);
        begun.acquire();

        scheduler.stop(Duration.ofMillis(10));

        assertThat(runs).singleElement().matches(run -> run.failure().isPresent());
        assertThat(pipeline.status().rows()).isZero();
    }

    @Test
    void anInterruptedCloseInterruptsTheRunAndKeepsItsOwnInterrupt() throws InterruptedException {
        Scheduler scheduler = everySecond.start(this::stall, hurried);
        begun.acquire();

        Thread.currentThread().interrupt();
        scheduler.close();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(scheduler.isRunning()).isFalse();
    }

    @Test
    void aTaskMayStopItsOwnSchedule() throws InterruptedException {
        CompletableFuture<Scheduler> own = new CompletableFuture<>();
        own.complete(everySecond.start(() -> own.join().close(), hurried));

        own.join().await();

        assertThat(runs).hasSize(1);
    }

    @Test
    void aClockThatJumpsDuringTheWaitIsNoticed() throws InterruptedException {
        AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2024-06-03T00:00:00Z"));
        InstantSource clock = () -> {
            Instant reading = now.get();
            begun.release();
            return reading;
        };

        try (Scheduler scheduler =
                Schedule.cron("@yearly", ZoneOffset.UTC).listener(runs::add).start(() -> {}, clock)) {
            begun.acquire(2);
            now.set(Instant.parse("2027-06-03T00:00:00Z"));

            assertThat(runs.take().next()).isEqualTo("2028-01-01T00:00:00Z");
        }
        assertThat(runs).isEmpty();
    }

    @Test
    void theManualsExample() throws InterruptedException {
        Jdbi jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("shop.db"));
        Pipeline<?, ?, ?> pipeline = OrderFeatureSet.on(jdbi);
        BlockingQueue<Throwable> alerts = new LinkedBlockingQueue<>();

        Scheduler nightly = Schedule.cron("30 2 * * *", ZoneId.of("Europe/Berlin"))
                .runAtStart(true)
                .listener(run -> run.failure().ifPresent(alerts::add))
                .start(pipeline::run);

        assertThat(alerts.take()).hasMessageContaining("orders");
        nightly.close();
    }

    private void stall() {
        begun.release();
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.park();
        }
    }
}
