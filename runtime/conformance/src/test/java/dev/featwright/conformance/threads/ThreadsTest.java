package dev.featwright.conformance.threads;

import static dev.featwright.conformance.threads.WorkerWatch.SEVERAL_CORES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.threads.Costly.Numbered;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Threads;
import dev.featwright.testservers.Engine;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;

class ThreadsTest {

    private static final int ROWS = 6000;

    private final Thread caller = Thread.currentThread();
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final WorkerWatch watch = new WorkerWatch();

    @AfterEach
    void noThreadOutlivesItsRun() {
        assertThat(WorkerWatch.alive()).isEmpty();
    }

    @OnEveryDatabase
    void costlyFeaturesThatShareNothingUseSeveralThreadsButFiltersAndListenersDoNot(Db db) {
        Items.create(db, ROWS);

        watch.on(PureFeatureSet.on(db.jdbi()))
                .filter(row -> threads.add(Thread.currentThread()) || row.id() > 0)
                .listener(chunk -> threads.add(Thread.currentThread()))
                .run();

        assertThat(watch.seen.size() > 1).isEqualTo(SEVERAL_CORES);
        assertThat(threads).containsExactly(caller);
        assertThat(db.rows("SELECT hash FROM pure_features ORDER BY id"))
                .isEqualTo(LongStream.rangeClosed(1, ROWS)
                        .mapToObj(id -> Long.toString(Costly.churn(id)))
                        .toList());
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void oneThreadCanBeAskedFor(Db db) {
        Items.create(db, ROWS);

        watch.on(PureFeatureSet.on(db.jdbi())).threads(Threads.ONE).run();

        assertThat(watch.seen).isEmpty();
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aStaticDateFormatKeepsFeaturesOnOneThread(Db db) {
        Items.create(db, ROWS);

        assertThat(watch.on(DatedFeatureSet.on(db.jdbi())).run().inserted()).isEqualTo(ROWS);
        assertThat(watch.seen).isEmpty();
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void collaboratorsAreCalledFromTheCallingThreadByDefault(Db db) {
        scored(db, id -> {}).run();

        assertThat(threads).containsExactly(caller);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void threadSafeCollaboratorsAreCalledFromSeveralThreadsWithTheCallersClassLoader(Db db) throws Exception {
        Set<ClassLoader> loaders = ConcurrentHashMap.newKeySet();
        ClassLoader before = caller.getContextClassLoader();
        try (URLClassLoader own = new URLClassLoader(new URL[0], before)) {
            caller.setContextClassLoader(own);

            threadSafe(db, id -> loaders.add(Thread.currentThread().getContextClassLoader()))
                    .run();

            assertThat(loaders).containsExactly(own);
        } finally {
            caller.setContextClassLoader(before);
        }
        assertThat(threads.size() > 2).isEqualTo(SEVERAL_CORES);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void eachRowWithinTheLimitIsComputedOnceAndNoOther(Db db) {
        Queue<Long> computed = new ConcurrentLinkedQueue<>();

        threadSafe(db, id -> {
                    computed.add(id);
                    if (id % 10 == 0) {
                        throw new IllegalStateException();
                    }
                })
                .onBadRow(OnBadRow.QUARANTINE)
                .limit(901)
                .run();

        assertThat(computed.stream().sorted())
                .isEqualTo(LongStream.rangeClosed(1, 1001).boxed().toList());
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void anInterruptOfTheCallerWakesFeaturesThatWait(Db db) {
        assertInterrupted(db, threadSafe(db, id -> {
            if (id == 1000) {
                caller.interrupt();
            }
            while (id >= 1000 && !Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
        }));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void anInterruptInAFeatureReachesTheCaller(Db db) {
        assertInterrupted(db, threadSafe(db, id -> {
            if (id == 1000) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException();
            }
        }));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aRunInAStaticInitialiserStaysOnItsThread(Db db) {
        Startup.NEXT.add(threadSafe(db, id -> {}));

        assertThat(Initialised.INSERTED).isEqualTo(1500);
        assertThat(threads).containsExactly(caller);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void featuresHaveAsMuchStackAsTheCallingThread(Db db) throws Exception {
        Items.create(db, ROWS);
        FutureTask<RunReport> run =
                new FutureTask<>(watch.on(DeepFeatureSet.on(db.jdbi())).onBadRow(OnBadRow.QUARANTINE)::run);

        new Thread(null, run, "large-stack", 256L << 20).start();

        assertThat(run.get().inserted()).isEqualTo(ROWS);
        assertThat(watch.seen.size() > 1).isEqualTo(SEVERAL_CORES);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void anArrayThatTheFilterWritesKeepsFeaturesOnOneThread(Db db) {
        Items.create(db, ROWS);

        NumberedFeatureSet.on(db.jdbi()).filter(row -> ++Numbered.SEEN[0] > 0).run();

        assertThat(db.rows("SELECT count(DISTINCT place) FROM numbered_features"))
                .containsExactly(Integer.toString(ROWS));
    }

    private static void assertInterrupted(Db db, Pipeline<?, ?, ?> pipeline) {
        boolean stillSet;
        try {
            assertThatThrownBy(pipeline.onBadRow(OnBadRow.QUARANTINE)::run)
                    .isInstanceOf(FeatwrightException.class)
                    .hasMessage("The work on scored_features was interrupted.");
        } finally {
            stillSet = Thread.interrupted();
        }
        assertThat(stillSet).isTrue();
        assertThat(List.of(db.count("scored_features"), pipeline.quarantine().count()))
                .containsOnly(0L);
    }

    private Pipeline<?, ?, ?> threadSafe(Db db, LongConsumer model) {
        return scored(db, model).threads(Threads.THREAD_SAFE);
    }

    /** The collaborator pauses, so that no thread can do all the rows before the others start. */
    private Pipeline<?, ?, ?> scored(Db db, LongConsumer model) {
        Items.create(db, 1500);
        return ScoredFeatureSet.on(db.jdbi(), id -> {
            threads.add(Thread.currentThread());
            LockSupport.parkNanos(200_000);
            model.accept(id);
            return id;
        });
    }

    private static final class Startup {
        static final Queue<Pipeline<?, ?, ?>> NEXT = new ConcurrentLinkedQueue<>();
    }

    private static final class Initialised {
        static final long INSERTED = Startup.NEXT.remove().run().inserted();
    }
}
