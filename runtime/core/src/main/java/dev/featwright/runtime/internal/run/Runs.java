package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Recorder;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.SuppliedFeed;
import dev.featwright.runtime.internal.deliver.Deliveries;
import dev.featwright.runtime.internal.fetch.Findings;
import dev.featwright.runtime.internal.fetch.Intake;
import dev.featwright.runtime.internal.fetch.Supply;
import dev.featwright.runtime.internal.fetch.Survey;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.plan.Step;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;

/** Inspect, plan, execute. */
public final class Runs {

    private Runs() {}

    public static RunReport run(Workload<?> work) {
        return run(work, Intake::of);
    }

    /** The same, with another way to read and compute the rows. */
    public static RunReport run(Workload<?> work, BiFunction<Context, Step.Read, Supply> supplies) {
        Job<?, ?, ?> job = work.job();
        Options options = job.options();
        Recorder recorder = new Recorder(options.table());
        Context.write(job, recorder, context -> {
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
                    new SourceFeed(work, supplies),
                    options.lockTimeout(),
                    options.listeners());
            executor.execute(context);
        });
        return Deliveries.after(job, recorder);
    }

    /** Cancelling the result interrupts the run. */
    public static CompletableFuture<RunReport> runAsync(Workload<?> work, java.util.concurrent.Executor executor) {
        work.job().requireOwnConnections("runAsync");
        CompletableFuture<RunReport> result = new CompletableFuture<>();
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            try {
                return result.complete(run(work));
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

    /** The caller's rows are taken before a connection is, since making them may need one. */
    public static <F> RunReport store(Job<?, F, ?> job, Iterator<? extends F> rows) {
        Options options = job.options();
        Recorder recorder = new Recorder(options.table());
        try (SuppliedFeed feed = SuppliedFeed.of(job.definition(), rows, options.chunkSize())) {
            Context.write(job, recorder, context -> {
                Logic logic = context.logic();
                Executor executor = new Executor(
                        (session, placement, state) -> Planner.store(placement, options, logic, state),
                        (located, steps, supply, sharesSession) -> feed.stamped(logic.stamp()),
                        options.lockTimeout(),
                        options.listeners());
                executor.execute(context);
            });
            return Deliveries.after(job, recorder);
        } catch (Failure e) {
            throw Failures.toPublic(e, recorder);
        }
    }

    public static void validate(Job<?, ?, ?> job) {
        Context.rehearse(job, context -> {
            Findings found = Findings.of(context, job.options());
            // Superseded logic still fits the table, and an old instance must be able to start in order to serve it.
            Options options = found.state().liveBooks().hasSuperseded(context.logic())
                    ? job.options().with(draft -> draft.onChange = OnChange.REVERT)
                    : job.options();
            List<Step> steps = new Findings(found.context(), options, found.state(), found.source()).planRun();
            Executor.requireAllowed(steps);
            try (Intake intake = Intake.of(found.context(), Step.only(Step.Read.class, steps))) {
                intake.validate();
            }
            return steps;
        });
    }
}
