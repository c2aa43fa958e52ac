package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Opens the transactions that work runs in, with the locks and settings that it needs. */
public interface Scopes {

    /** How long DDL waits for other users of a table. Readers queue behind it meanwhile. */
    Duration DDL_WAIT = Duration.ofSeconds(5);

    /**
     * The writer's lock of one feature table.
     *
     * @param registry the quoted name of {@code featwright_tables}
     * @param key the feature table's key there
     * @param format that table's format, for a row that is added to be locked
     */
    record Lock(String registry, String key, int format, Duration patience) {

        /** Rounded up, and at least 1, as 0 means "for ever" to some databases. */
        public long patienceIn(TimeUnit unit, long most) {
            long whole = unit.convert(patience);
            return whole >= most ? most : Math.max(1, unit.convert(patience.plusNanos(unit.toNanos(1) - 1)));
        }

        /** Takes the lock with a statement. {@code timedOut} knows the database's word for having waited too long. */
        public void take(Session session, Sql statement, Predicate<SQLException> timedOut) throws SQLException {
            try {
                session.execute(statement);
            } catch (SQLException e) {
                if (!timedOut.test(e)) {
                    throw e;
                }
                throw new Failure(
                        Stage.LOCK,
                        "Another writer held the lock of " + key + " for the whole lockTimeout of " + patience
                                + ". Try again when it has finished, or raise lockTimeout.",
                        e);
            }
        }
    }

    /** For the catalogue and for the user's SQL, which runs in UTC. */
    Scope reading(Session session) throws SQLException;

    /**
     * The same, and all queries in it see the database as it was at one moment. In the caller's transaction they see what
     * its isolation level shows.
     */
    Scope snapshot(Session session) throws SQLException;

    /** For a statement outside any other scope, on a database where a writer can hold up a reader. */
    default Scope waiting(Session session) throws SQLException {
        return Scope.open(session, scope -> {});
    }

    /** For learning the columns of the user's SQL, which reads no row. */
    default Scope describing(Session session) throws SQLException {
        return waiting(session);
    }

    Scope altering(Session session) throws SQLException;

    /** Holds the lock until the transaction ends. Each statement in it sees what earlier holders committed. */
    Scope writing(Session session, Lock lock) throws SQLException;

    /** Why DDL must not run on this session, if it must not. */
    default Optional<String> obstacleToDdl(Session session) {
        return Optional.empty();
    }
}
