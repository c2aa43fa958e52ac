package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import java.sql.SQLException;
import java.time.Duration;

/** The writer's transaction, which holds the table's lock. What is not committed when it is closed is rolled back. */
final class Turn implements AutoCloseable {

    private final Context context;
    private final Session session;
    private final Duration patience;
    private Scope scope;

    Turn(Context context, Session session, Duration patience) throws SQLException {
        this.context = context;
        this.session = session;
        this.patience = patience;
        this.scope = lock();
    }

    Session session() {
        return session;
    }

    void commit() throws SQLException {
        scope.commit();
    }

    /** Begins the next transaction after a commit. Another writer may have had a turn in between. */
    void renew() throws SQLException {
        scope = lock();
    }

    private Scope lock() throws SQLException {
        Stage stage = context.recorder().stage();
        context.recorder().enter(Stage.LOCK);
        Scope locked =
                context.scopes().writing(session, context.target().shelf().lock(patience));
        context.recorder().enter(stage);
        return locked;
    }

    @Override
    public void close() throws SQLException {
        scope.close();
    }
}
