package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.jdbi.v3.core.Handle;

class AsyncRunTest {

    @OnEveryDatabase
    void givesTheReportOrTheFailure(Db db) {
        Pipeline<?, ?, ?> items = Items.create(db, 3);

        assertThat(items.runAsync().join().inserted()).isEqualTo(3);

        db.execute("INSERT INTO raw_items VALUES (4, 'x', -1)");
        assertThatThrownBy(items.runAsync(Runnable::run)::join)
                .hasCauseInstanceOf(FeatwrightException.class)
                .hasMessageContaining("a negative price");
    }

    @OnEveryDatabase
    void cancellingRollsTheRunBack(Db db) throws InterruptedException {
        CountDownLatch running = new CountDownLatch(1);
        AtomicReference<Thread> thread = new AtomicReference<>();
        Pipeline<?, ?, ?> items = Items.create(db, 1);
        items.run();
        Items.add(db, 2, 3);
        CompletableFuture<RunReport> run = items.filter(item -> {
                    running.countDown();
                    return Eventually.holds(Thread.currentThread()::isInterrupted);
                })
                .runAsync(work -> {
                    thread.set(new Thread(work));
                    thread.get().start();
                });

        running.await();
        assertThat(run.cancel(true)).isTrue();
        thread.get().join();

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(1));
        assertThat(items.run().inserted()).isEqualTo(2);
    }

    @OnEveryDatabase
    void anInterruptAfterTheLastChunkStillRollsBack(Db db) {
        Pipeline<?, ?, ?> items = Items.create(db, 1);
        items.run();
        Items.add(db, 2, 2);

        try {
            assertThat(failureOf(
                            Stage.WRITE,
                            items.listener(chunk -> Thread.currentThread().interrupt())::run))
                    .hasMessageContaining("interrupted");
        } finally {
            Thread.interrupted();
        }

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(1));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aHandleIsRefused(Db db) {
        try (Handle handle = db.jdbi().open()) {
            assertThat(failureOf(
                            Stage.PLAN,
                            () -> ItemFeatureSet.on(handle).runAsync().join()))
                    .hasMessageContaining("Jdbi or a DataSource");
        }
    }
}
