package dev.featwright.runtime.internal.connect;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.KeptStatements;
import dev.featwright.runtime.internal.db.Session;
import java.sql.Connection;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Handles;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A handle that we opened, and will give back as it was. */
final class Lease {

    private static final Logger LOG = LoggerFactory.getLogger(Lease.class);

    private final Handle handle;
    private final KeptStatements kept = new KeptStatements();
    private boolean takenOver;

    private Lease(Handle handle) {
        this.handle = handle;
        // Scopes end their own transactions, and one that is open now is somebody else's.
        handle.getConfig(Handles.class).setForceEndTransactions(false);
    }

    static Lease take(Jdbi jdbi) {
        try {
            return new Lease(jdbi.open());
        } catch (RuntimeException e) {
            Throwable cause = Secrets.redact(e instanceof JdbiException && e.getCause() != null ? e.getCause() : e);
            throw new Failure(Stage.CONNECT, "Could not connect to the database: " + cause.getMessage(), cause);
        }
    }

    Connection connection() {
        return handle.getConnection();
    }

    /** Makes a connection that came with auto-commit off ours to commit on. It is released if that fails. */
    void takeOver() throws SQLException {
        try {
            connection().rollback();
            connection().setAutoCommit(true);
            takenOver = true;
        } catch (SQLException e) {
            release();
            throw e;
        }
    }

    Session session(Connector.Request request) throws SQLException {
        return new Session(
                connection(),
                kept,
                Backends.of(connection(), request.dialect()),
                request.patience(),
                request.log(),
                this::release);
    }

    /** Never throws: by now the work has been committed or has failed for a better reason. */
    void release() {
        try (handle) {
            kept.close();
            if (takenOver && !handle.isClosed()) {
                connection().setAutoCommit(false);
            }
        } catch (SQLException | RuntimeException e) {
            LOG.warn("Could not give a connection back", Secrets.redact(e));
        }
    }
}
