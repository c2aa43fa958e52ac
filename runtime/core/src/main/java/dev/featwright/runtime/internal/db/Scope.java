package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.internal.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A transaction and the settings around it. They are undone in reverse, and work that was not committed is too. */
public final class Scope implements AutoCloseable {

    @FunctionalInterface
    public interface Setup {
        void apply(Scope scope) throws SQLException;
    }

    @FunctionalInterface
    private interface Ending {
        void end(boolean keep) throws SQLException;
    }

    private final Session session;
    private final Deque<Ending> endings = new ArrayDeque<>();

    private Scope(Session session) {
        this.session = session;
    }

    public static Scope open(Session session, Setup setup) throws SQLException {
        Scope scope = new Scope(session);
        try {
            setup.apply(scope);
            return scope;
        } catch (SQLException | RuntimeException e) {
            scope.end(false).ifPresent(e::addSuppressed);
            throw e;
        }
    }

    /** Begins a transaction, or sets a savepoint in the caller's. Inside another scope's transaction it does nothing. */
    public void transaction() throws SQLException {
        if (session.transaction().isPresent()) {
            return;
        }
        Connection connection = session.connection();
        if (session.joined()) {
            Savepoint savepoint = connection.setSavepoint();
            endings.push(keep -> {
                if (!keep) {
                    connection.rollback(savepoint);
                }
                connection.releaseSavepoint(savepoint);
            });
        } else {
            // Turning auto-commit on again would commit, so it never follows a rollback that failed.
            endings.push(keep -> {
                if (!keep) {
                    connection.rollback();
                }
                connection.setAutoCommit(true);
            });
            connection.setAutoCommit(false);
            endings.push(keep -> {
                if (keep) {
                    connection.commit();
                }
            });
        }
        session.transaction(Optional.of(this));
        endings.push(keep -> session.transaction(Optional.empty()));
    }

    /** Whether {@link #transaction} would begin a transaction of our own. */
    public boolean isOutermost() {
        return session.transaction().isEmpty() && !session.joined();
    }

    /** Until the scope ends, {@link Session#latest} appends this clause. */
    public void readLatestWith(String clause) {
        session.latestClause(clause);
        endings.push(keep -> session.latestClause(""));
    }

    /** Runs {@code change} now, and {@code restore} when the scope ends. */
    public void setting(Sql change, Sql restore) throws SQLException {
        session.execute(change);
        endings.push(keep -> session.execute(restore));
    }

    /**
     * For a setting that a rollback undoes by itself, in a transaction that may then take no statement.
     */
    public void transactionalSetting(Sql change, Sql restore) throws SQLException {
        session.execute(change);
        beforeCommit(restore);
    }

    /** Runs a statement last in the transaction, whichever scope began it, unless that is rolled back. */
    public void beforeCommit(Sql statement) {
        session.transaction().orElse(this).endings.push(keep -> {
            if (keep) {
                session.execute(statement);
            }
        });
    }

    public void commit() throws SQLException {
        raise(end(true));
    }

    @Override
    public void close() throws SQLException {
        raise(end(false));
    }

    private Optional<SQLException> end(boolean keep) {
        SQLException first = null;
        while (!endings.isEmpty()) {
            try {
                endings.pop().end(keep && first == null);
            } catch (SQLException e) {
                if (first == null) {
                    first = e;
                } else {
                    first.addSuppressed(e);
                }
            }
        }
        return Optional.ofNullable(first);
    }

    private static void raise(Optional<SQLException> failure) throws SQLException {
        if (failure.isPresent()) {
            throw failure.get();
        }
    }
}
