package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Threads;
import dev.featwright.runtime.internal.bytecode.SharedState;
import dev.featwright.runtime.spi.Formula;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The threads that compute one run's costly features. Nothing is checked or started until they are wanted. */
final class Workers implements AutoCloseable {

    private final FeatureSetDefinition<?, ?, ?> definition;
    private final Threads option;
    private final boolean filtered;
    private final List<Thread> started = new CopyOnWriteArrayList<>();
    private @Nullable ExecutorService pool;

    /** Zero until it is decided. */
    private int allowed;

    Workers(FeatureSetDefinition<?, ?, ?> definition, Threads option, boolean filtered) {
        this.definition = definition;
        this.option = option;
        this.filtered = filtered;
    }

    /** How many of the wanted threads may be used. One stands for the calling thread. */
    int available(int wanted) {
        if (wanted == 1 || Thread.currentThread().isInterrupted()) {
            return 1;
        }
        if (allowed == 0) {
            int cores = Runtime.getRuntime().availableProcessors();
            allowed = cores > 1 && isAllowed() ? cores : 1;
        }
        return Math.min(wanted, allowed);
    }

    /**
     * Runs a task once on each of so many threads, and waits for them all. An interrupt meanwhile runs {@code stop},
     * is passed on to them, and stays set.
     */
    void run(int threads, Runnable task, Runnable stop) {
        if (pool == null) {
            pool = Executors.newFixedThreadPool(allowed, this::newThread);
        }
        Semaphore done = new Semaphore(0);
        for (int i = 0; i < threads; i++) {
            pool.execute(() -> {
                try {
                    task.run();
                } finally {
                    done.release();
                }
            });
        }
        try {
            done.acquire(threads);
        } catch (InterruptedException e) {
            stop.run();
            started.forEach(Thread::interrupt);
            done.acquireUninterruptibly(threads);
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        if (pool == null) {
            return;
        }
        pool.shutdown();
        boolean interrupted = false;
        for (Thread thread : started) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isAllowed() {
        if (option == Threads.ONE || isInitialisingAClass()) {
            return false;
        }
        Optional<String> shared = option == Threads.THREAD_SAFE ? Optional.empty() : sharedState();
        shared.ifPresent(reason -> LoggerFactory.getLogger(Workers.class)
                .info(
                        "The features of {} are costly, and stay on one thread because {}. If all that they use is"
                                + " thread-safe, threads(Threads.THREAD_SAFE) lets them use every core.",
                        definition.rowType().getName(),
                        reason));
        return shared.isEmpty();
    }

    private Optional<String> sharedState() {
        List<Formula> formulas = definition.layout().formulas;
        return SharedState.find(
                definition.rowType(),
                formulas.stream().map(Formula::method).distinct().toList(),
                filtered);
    }

    /** Another thread that used that class would wait for this one, which waits for it. */
    private static boolean isInitialisingAClass() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("<clinit>")));
    }

    /** It is made on the calling thread, and so inherits its context class loader. */
    private Thread newThread(Runnable loop) {
        Thread thread = new Thread(loop, "featwright-compute-" + (started.size() + 1));
        thread.setDaemon(true);
        started.add(thread);
        return thread;
    }
}
