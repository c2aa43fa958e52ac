package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Recorder;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Applies a plan's DDL. Not every database can hold a lock across DDL, so a statement may fail because another run has
 * just made the same change. A failure therefore counts only if the next plan asks for the very same statements.
 */
final class SchemaChanges {

    @FunctionalInterface
    interface Commit {
        void run() throws SQLException;
    }

    private List<Step.Alter> tried = List.of();
    private @Nullable Failure failure;

    /** The statements before one that failed. Some databases keep them, and others roll them back. */
    private List<Step.Alter> inDoubt = List.of();

    /** Takes in the next plan. What it no longer asks for has stayed, and belongs in the report. */
    void settle(Recorder recorder, List<Step> steps) {
        List<String> missing =
                Step.additionsOf(steps).stream().map(Step.Alter::subject).toList();
        recorder.added(inDoubt.stream()
                .filter(addition -> !missing.contains(addition.subject()))
                .toList());
        inDoubt = List.of();
    }

    /** {@code enclosing} commits the transaction that the session is already in, if it is in one. */
    void apply(Context context, Session session, List<Step> steps, Commit enclosing) throws SQLException {
        List<Step.Alter> additions = Step.all(Step.Alter.class, steps);
        if (!additions.isEmpty() && execute(context, session, additions)) {
            enclosing.run();
            context.recorder().added(additions);
        }
    }

    /** Says whether the statements ran. If they did not, the enclosing transaction must be given up. */
    boolean execute(Context context, Session session, List<Step.Alter> additions) throws SQLException {
        if (additions.equals(tried)) {
            throw failure != null
                    ? failure
                    : new Failure(
                            Stage.DDL,
                            "The database took the DDL for " + additions.get(0).subject() + ", but does not show it.");
        }
        tried = additions;
        failure = null;
        context.recorder().enter(Stage.DDL);
        try (Scope scope = context.scopes().altering(session)) {
            for (Step.Alter addition : additions) {
                try {
                    session.execute(Sql.of(addition.sql()));
                } catch (SQLException e) {
                    failure = Failure.of(Stage.DDL, "apply this DDL\n\n" + addition.sql() + "\n\nThe database said", e);
                    inDoubt = additions.subList(0, additions.indexOf(addition));
                    return false;
                }
            }
            scope.commit();
        }
        return true;
    }
}
