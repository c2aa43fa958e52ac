package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.RunListener;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.connect.Spare;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.SchemaPlanner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Inspects the table under the writer's lock, has it planned, and runs the steps. DDL commits, and so gives up the lock:
 * after it the table is inspected and planned again.
 */
@SuppressWarnings("try")
public final class Executor {

    @FunctionalInterface
    public interface Planning {
        List<Step> plan(Session session, Placement placement, TableState state) throws SQLException;
    }

    /** Runs that race to create the bookkeeping may need a look for each of its tables. */
    private static final int MOST_LOOKS = 50;

    private final Planning planner;
    private final Load.Opener feed;
    private final Duration lockTimeout;
    private final List<RunListener> listeners;
    private final SchemaChanges changes = new SchemaChanges();

    public Executor(Planning planner, Load.Opener feed, Duration lockTimeout, List<RunListener> listeners) {
        this.planner = planner;
        this.feed = feed;
        this.lockTimeout = lockTimeout;
        this.listeners = listeners;
    }

    static void requireAllowed(List<Step> steps) {
        Step.Refuse.requireNone(Step.first(Step.Refuse.class, steps));
    }

    public void execute(Context context) throws SQLException, InterruptedException {
        if (attempt(context, context.session(), Executor::overlaps)) {
            return;
        }
        // Behind a pooling proxy, this transaction holds a server connection while the spare looks for another.
        try (Scope ignored = context.scopes().reading(context.session())) {
            context.recorder().enter(Stage.CONNECT);
            Optional<Spare> spare = context.spare(context.session(), Spare.Opening.NONE);
            if (spare.isPresent()) {
                try (Spare writer = spare.get()) {
                    attempt(context, writer.session(), steps -> false);
                    return;
                }
            }
        }
        attempt(context, context.session(), steps -> false);
    }

    /** Applies the DDL that is due, and writes no row. */
    void alterSchema(Context context) throws SQLException, InterruptedException {
        attempt(context, context.session(), steps -> true);
    }

    /** Whether a second session would pay. */
    private static boolean overlaps(List<Step> steps) {
        return Step.first(Step.Read.class, steps).filter(Step.Read::overlap).isPresent();
    }

    /** Says whether the rows were written. They are not if it {@code stopsAt} the plan that follows the DDL. */
    private boolean attempt(Context unlocated, Session writer, Predicate<List<Step>> stopsAt)
            throws SQLException, InterruptedException {
        int unseen = 0;
        while (true) {
            unlocated.recorder().enter(Stage.INSPECT);
            Home home = Inspector.home(writer, unlocated.placement());
            Context context = unlocated.locatedAt(home);
            if (!Shelf.existsIn(home)) {
                if (++unseen > MOST_LOOKS) {
                    throw new Failure(
                            Stage.DDL,
                            "The database does not list all the featwright_* tables beside "
                                    + context.placement().name()
                                    + ", although they were created. Check that this user sees them, and that no setting limits a query's rows.");
                }
                createBookkeeping(context, writer, home);
                continue;
            }
            try (Turn turn = new Turn(context, writer, lockTimeout)) {
                TableState state = Inspector.state(writer, context.placement(), home);
                List<Step> steps = plan(context, writer, state);
                if (!Step.all(Step.Alter.class, steps).isEmpty()) {
                    changes.apply(context, writer, steps, turn::commit);
                } else if (stopsAt.test(steps)) {
                    return false;
                } else if (load(context, turn, home, state, steps)) {
                    if (Step.first(Step.Index.class, steps).isPresent()) {
                        addIndexes(context, writer, home);
                    }
                    return true;
                }
            }
        }
    }

    /** Says whether the rows were written. They are not if the table could not be created, which a new plan explains. */
    private boolean load(Context context, Turn turn, Home home, TableState state, List<Step> steps)
            throws SQLException, InterruptedException {
        Optional<Step.Create> create = Step.first(Step.Create.class, steps);
        if (create.isEmpty()) {
            new Load(context, turn, state, steps, feed, listeners).run();
            return true;
        }
        if (!changes.execute(context, turn.session(), create.get().additions())) {
            return false;
        }
        try {
            new Load(context, turn, Inspector.state(turn.session(), context.placement(), home), steps, feed, listeners)
                    .run();
        } catch (SQLException | InterruptedException | RuntimeException e) {
            // Every other database is left with an empty table.
            turn.afterFailure(e, next -> {
                if (Inspector.state(next.session(), context.placement(), home)
                        .table()
                        .isEmpty()) {
                    new SchemaChanges()
                            .apply(context, next.session(), List.of(create.get().table()), next::commit);
                }
            });
            throw e;
        }
        context.recorder().added(create.get().additions());
        return true;
    }

    /** Another run may have had a turn since the commit, so the table is inspected again. */
    void addIndexes(Context context, Session writer, Home home) throws SQLException {
        List<Step> missing;
        do {
            try (Turn turn = new Turn(context, writer, lockTimeout)) {
                missing =
                        SchemaPlanner.indexes(context.placement(), Inspector.state(writer, context.placement(), home));
                changes.settle(context.recorder(), missing);
                changes.apply(context, writer, missing, turn::commit);
            }
        } while (!missing.isEmpty());
    }

    /** The lock lives in the bookkeeping, so a schema's first DDL runs without it. */
    private void createBookkeeping(Context context, Session writer, Home home) throws SQLException {
        List<Step> steps;
        try (Scope ignored = context.scopes().reading(writer)) {
            steps = plan(context, writer, Inspector.state(writer, context.placement(), home));
        }
        changes.apply(context, writer, steps, () -> {});
    }

    private List<Step> plan(Context context, Session session, TableState state) throws SQLException {
        context.recorder().enter(Stage.PLAN);
        List<Step> steps = planner.plan(session, context.placement(), state);
        requireAllowed(steps);
        changes.settle(context.recorder(), steps);
        return steps;
    }
}
