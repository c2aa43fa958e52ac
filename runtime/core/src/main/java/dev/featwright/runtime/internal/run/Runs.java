package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.spi.Computation;
import java.util.Iterator;
import java.util.List;

/** Inspect, plan, execute. */
public final class Runs {

    private Runs() {}

    public static <R> RunReport run(Job<R, ?, ?> job, Computation<R> computation) {
        return Context.write(job, new Recorder(job.options().table()), context -> {
            Inspector.Findings found =
                    Inspector.tableAndSource(context, job.options().source());
            context.recorder().enter(Stage.PLAN);
            List<Step> steps = Planner.run(context.target(), job.options(), found.state(), found.source());
            Step.Read read = Planner.ofType(Step.Read.class, steps).get(0);
            new Executor(context, found.state(), job.options().listeners())
                    .execute(
                            steps,
                            () -> new ComputingFeed<>(
                                    job.definition(), computation, read, SourceReader.open(context, read)));
            return steps;
        });
    }

    /** The caller's rows are taken before a connection is, since making them may need one. */
    public static <F> RunReport store(Job<?, F, ?> job, Iterator<? extends F> rows) {
        Recorder recorder = new Recorder(job.options().table());
        try (Feed feed = SuppliedFeed.of(job.definition(), rows, job.options().chunkSize())) {
            return Context.write(job, recorder, context -> {
                TableState state = Inspector.table(context);
                recorder.enter(Stage.PLAN);
                List<Step> steps = Planner.store(context.target(), job.options(), state);
                new Executor(context, state, job.options().listeners()).execute(steps, () -> feed);
                return steps;
            });
        } catch (Failure e) {
            throw Failures.toPublic(e, recorder);
        }
    }

    public static void validate(Job<?, ?, ?> job) {
        Context.rehearse(job, context -> {
            Inspector.Findings found =
                    Inspector.tableAndSource(context, job.options().source());
            List<Step> steps = Planner.run(context.target(), job.options(), found.state(), found.source());
            Executor.requireAllowed(steps);
            return steps;
        });
    }
}
