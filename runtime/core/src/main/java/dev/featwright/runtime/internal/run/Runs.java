package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.connect.HandleConnector;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.spi.Computation;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;

/** Inspect, plan, execute. */
public final class Runs {

    private Runs() {}

    public static <R> RunReport run(Job<R, ?, ?> job, Computation<R> computation) {
        Options options = job.options();
        RunReport report = Context.write(job, new Recorder(options.table()), context -> {
            if (options.commitEvery().isPresent() && context.session().joined()) {
                throw new Failure(
                        Stage.PLAN,
                        "commitEvery cannot be used inside the caller's transaction, which is never committed.");
            }
            Survey survey = Survey.begin(context, options.source());
            Logic logic = context.logic();
            Executor executor = new Executor(
                    (session, placement, state) ->
                            Planner.run(placement, options, logic, state, survey.of(session, placement, state)),
                    fromSource(job, computation),
                    options.lockTimeout(),
                    options.listeners());
            return executor.execute(context);
        });
        return Deliveries.after(job, report);
    }

    /** Cancelling the result interrupts the run. */
    public static <R> CompletableFuture<RunReport> runAsync(
            Job<R, ?, ?> job, Computation<R> computation, java.util.concurrent.Executor executor) {
        requireOwnConnections(job, "runAsync");
        CompletableFuture<RunReport> result = new CompletableFuture<>();
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            try {
                return result.complete(run(job, computation));
            } catch (RuntimeException | Error e) {
                return result.completeExceptionally(e);
            }
        });
        CompletableFuture<RunReport> unused = result.whenComplete((report, failure) -> {
            if (result.isCancelled()) {
                task.cancel(true);
            }
        });
        executor.execute(task);
        return result;
    }

    /** For work on another thread. */
    public static void requireOwnConnections(Job<?, ?, ?> job, String work) {
        if (job.connector() instanceof HandleConnector) {
            throw Failures.toPublic(
                    new Failure(
                            Stage.PLAN,
                            work
                                    + " works on another thread, and a Handle belongs to one. Give on(...) a Jdbi or a DataSource."),
                    new Recorder(job.options().table()));
        }
    }

    static <R> Feed.Opener fromSource(Job<R, ?, ?> job, Computation<R> computation) {
        return (context, steps, given, sharesSession) -> {
            Step.Read read = Step.first(Step.Read.class, steps).orElseThrow();
            Step.Store store = Step.first(Step.Store.class, steps).orElseThrow();
            Feed rows = given.orElseThrow()
                    .computed(job, computation, store.freshness().stamp(), read.taking(), sharesSession);
            return Step.first(Step.Aggregate.class, steps)
                    .<Feed>map(step -> new AggregatingFeed(context, rows, step, store))
                    .orElse(rows);
        };
    }

    /** The caller's rows are taken before a connection is, since making them may need one. */
    public static <F> RunReport store(Job<?, F, ?> job, Iterator<? extends F> rows) {
        Options options = job.options();
        Recorder recorder = new Recorder(options.table());
        try (SuppliedFeed feed = SuppliedFeed.of(job.definition(), rows, options.chunkSize())) {
            RunReport report = Context.write(job, recorder, context -> {
                Logic logic = context.logic();
                Executor executor = new Executor(
                        (session, placement, state) -> Planner.store(placement, options, logic, state),
                        (located, steps, supply, sharesSession) -> feed.stamped(logic.stamp()),
                        options.lockTimeout(),
                        options.listeners());
                return executor.execute(context);
            });
            return Deliveries.after(job, report);
        } catch (Failure e) {
            throw Failures.toPublic(e, recorder);
        }
    }

    public static void validate(Job<?, ?, ?> job) {
        Context.rehearse(job, context -> {
            Inspector.Findings found =
                    Inspector.everything(context, job.options().source());
            List<Step> steps = Planner.run(
                    found.context().placement(), job.options(), context.logic(), found.state(), found.source());
            Executor.requireAllowed(steps);
            try (Intake intake = Intake.of(
                    found.context(), Step.first(Step.Read.class, steps).orElseThrow())) {
                intake.validate();
            }
            return steps;
        });
    }
}
