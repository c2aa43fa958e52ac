package dev.featwright.runtime.internal.inspect;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.LogicPlanner;
import dev.featwright.runtime.internal.plan.TableState;
import java.sql.SQLException;
import java.time.Duration;

/** The writer's transaction, which holds the table's lock. What is not committed when it is closed is rolled back. */
public final class Turn implements AutoCloseable {

    private static final Duration PATIENCE_AFTER_FAILURE = Duration.ofSeconds(1);

    @FunctionalInterface
    public interface Tidying {
        void run(Turn turn) throws SQLException;
    }

    @FunctionalInterface
    public interface Work<T> {
        T apply(Context context, TableState state) throws SQLException;
    }

    private final Context context;
    private final Session session;
    private final Duration patience;
    private Scope scope;

    public Turn(Context context, Session session, Duration patience) throws SQLException {
        this.context = context;
        this.session = session;
        this.patience = patience;
        this.scope = lock();
    }

    /** Does some work on a table that has been run, in a turn of its own, and commits it. */
    public static <T> T take(Job<?, ?, ?> job, Work<T> work) {
        return Context.rehearse(job, unlocated -> {
            Session session = unlocated.session();
            if (session.joined()) {
                throw new Failure(
                        Stage.PLAN,
                        "The caller's transaction has yet to commit. Call publish() on the pipeline after it has.");
            }
            Home home = Inspector.home(session, unlocated.placement());
            Context context = unlocated.locatedAt(home);
            if (!Shelf.existsIn(home)) {
                throw Inspector.notRunYet(context.placement().table(), null);
            }
            try (Turn turn = new Turn(context, session, job.options().lockTimeout())) {
                TableState state = Inspector.state(session, context.placement(), home);
                LogicPlanner.requireKnownFormat(context.placement(), state.books());
                context.recorder().enter(Stage.FETCH);
                T result = work.apply(context, state);
                turn.commit();
                return result;
            }
        });
    }

    public Session session() {
        return session;
    }

    public void commit() throws SQLException {
        scope.commit();
    }

    /** Begins the next transaction after a commit. Another writer may have had a turn in between. */
    public void renew() throws SQLException {
        scope = lock();
    }

    /** Rolls back, and does some tidying in a turn of its own if that can be had at once. Its failure joins the cause. */
    public void afterFailure(Exception cause, Tidying tidying) {
        Stage stage = context.recorder().stage();
        try {
            close();
            try (Turn next = new Turn(context, session, PATIENCE_AFTER_FAILURE)) {
                tidying.run(next);
            }
        } catch (SQLException | RuntimeException e) {
            cause.addSuppressed(e);
        } finally {
            context.recorder().enter(stage);
        }
    }

    private Scope lock() throws SQLException {
        Stage stage = context.recorder().stage();
        context.recorder().enter(Stage.LOCK);
        Scope locked =
                context.scopes().writing(session, context.placement().shelf().lock(patience));
        context.recorder().enter(stage);
        return locked;
    }

    @Override
    public void close() throws SQLException {
        scope.close();
    }
}
