package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Recorder;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.fetch.PartSurvey;
import dev.featwright.runtime.internal.fetch.Survey;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One job's share of a {@link GroupRun}. Its methods come in the order that they are called in. */
final class GroupSeat {

    private record Place(Context context, Home home) {}

    private final Job<?, ?, ?> job;
    private final SourceFeed feed;
    private final Options options;
    private final Recorder recorder;
    private @Nullable Place place;
    private @Nullable Turn turn;
    private @Nullable Load load;
    private List<Step> steps = List.of();

    GroupSeat(Workload<?> member) {
        this.job = member.job();
        this.feed = new SourceFeed(member);
        this.options = job.options();
        this.recorder = new Recorder(options.table());
    }

    Job<?, ?, ?> job() {
        return job;
    }

    Recorder recorder() {
        return recorder;
    }

    /** Finds the table, and gives the name of its lock. */
    String locate(Context opened) throws SQLException {
        Context unlocated = opened.of(job(), recorder);
        Home home = Inspector.home(opened.session(), unlocated.placement());
        place = new Place(unlocated.locatedAt(home), home);
        Scopes.Lock lock = context().placement().shelf().lock(options.lockTimeout());
        return lock.registry() + " " + lock.key();
    }

    boolean hasBookkeeping() {
        return Shelf.existsIn(home());
    }

    Turn lock() throws SQLException {
        turn = new Turn(context(), context().session(), options.lockTimeout());
        return turn;
    }

    /** Says whether the plan needs no DDL. */
    boolean plan(Source source) throws SQLException {
        Context context = context();
        recorder.enter(Stage.INSPECT);
        TableState state = Inspector.state(context.session(), context.placement(), home());
        recorder.enter(Stage.PLAN);
        steps = planning(source).plan(context.session(), context.placement(), state);
        Executor.requireAllowed(steps);
        load = new Load(context, Objects.requireNonNull(turn), state, steps, feed, options.listeners());
        return Step.all(Step.Alter.class, steps).isEmpty();
    }

    /** Outside any turn. Afterwards the table must be located and planned again. */
    void alterSchema(Source source) throws SQLException, InterruptedException {
        executor(planning(source)).alterSchema(context());
    }

    void write() throws SQLException, InterruptedException {
        Objects.requireNonNull(load).write();
    }

    /** Once every turn has been given up. */
    void recordFailure(Exception cause) {
        if (load != null) {
            load.recordFailure(cause);
        }
    }

    void addIndexes() throws SQLException {
        if (Step.first(Step.Index.class, steps).isPresent()) {
            executor((session, placement, state) -> steps)
                    .addIndexes(context(), context().session(), home());
        }
    }

    /** A new table is created beforehand, as it would not outlast another job's DDL or failure in the transaction. */
    private Executor.Planning planning(Source source) {
        Survey survey = new PartSurvey(source);
        return (session, placement, state) ->
                Planner.run(placement, options, context().logic(), state, survey.of(session, placement, state)).stream()
                        .map(step -> step instanceof Step.Create create ? create.table() : step)
                        .toList();
    }

    private Executor executor(Executor.Planning planning) {
        return new Executor(planning, feed, options.lockTimeout(), options.listeners());
    }

    private Context context() {
        return Objects.requireNonNull(place).context();
    }

    private Home home() {
        return Objects.requireNonNull(place).home();
    }
}
