package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;

final class SqliteScopes implements Scopes {

    /**
     * In KiB. With a rollback journal, changed pages cannot leave the cache while the source is still being read, so
     * reading and writing overlap until this much has been written. Then the writer waits for the reader to finish.
     */
    private static final long WRITE_CACHE = -64 * 1024;

    /** With a rollback journal, readers and a committing writer wait for each other. */
    private static final long BUSY_MILLIS = 60_000;

    private static final int SQLITE_BUSY = 5;

    /** No transaction: one query is consistent by itself, and BEGIN may be set to take the write lock. */
    @Override
    public Scope reading(Session session) throws SQLException {
        return waiting(session);
    }

    /** A savepoint begins a transaction as BEGIN does, but never with the write lock. */
    @Override
    public Scope snapshot(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            waitWhenBusy(session, scope);
            scope.setting(StandardSql.MARK_TRANSACTION.with(), StandardSql.FIND_TRANSACTION_MARK.with());
        });
    }

    /** With a rollback journal, a long run shuts readers out until it commits. */
    @Override
    public Scope waiting(Session session) throws SQLException {
        return Scope.open(session, scope -> waitWhenBusy(session, scope));
    }

    /** Waiting for another writer holds nobody up. The commit waits for readers, and new ones queue behind it. */
    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            waitWhenBusy(session, scope);
            scope.transaction();
            scope.beforeCommit(Sql.of(SqliteSql.SET_BUSY_TIMEOUT.fill("value", DDL_WAIT.toMillis())));
        });
    }

    @Override
    public Scope writing(Session session, Lock lock) throws SQLException {
        return Scope.open(session, scope -> {
            long before = session.number(SqliteSql.GET_BUSY_TIMEOUT.with());
            long patience = lock.patienceIn(TimeUnit.MILLISECONDS, Integer.MAX_VALUE);
            pragma(scope, SqliteSql.SET_BUSY_TIMEOUT, patience, before);
            scope.transaction();
            take(session, lock);
            requireJournal(session);
            if (patience < BUSY_MILLIS) {
                session.execute(Sql.of(SqliteSql.SET_BUSY_TIMEOUT.fill("value", BUSY_MILLIS)));
            }
            pragma(scope, SqliteSql.SET_CACHE_SIZE, WRITE_CACHE, session.number(SqliteSql.GET_CACHE_SIZE.with()));
        });
    }

    /**
     * A transaction that has read is refused the write lock at once, whatever the timeout. The caller's always has, since
     * the catalogue is read in it first.
     */
    private static void take(Session session, Lock lock) throws SQLException {
        Sql statement = Sql.of(SqliteSql.LOCK.fill("table", lock.registry()));
        try {
            lock.take(session, statement, e -> e.getErrorCode() == SQLITE_BUSY && !session.joined());
        } catch (SQLException e) {
            if (e.getErrorCode() != SQLITE_BUSY) {
                throw e;
            }
            throw new Failure(
                    Stage.LOCK,
                    "Another writer has been using the database, and SQLite does not let the caller's transaction wait "
                            + "for the lock of " + lock.key() + ". Roll back and try again, or have transactions "
                            + "take the lock as they begin, with transaction_mode=IMMEDIATE in the URL.",
                    e);
        }
    }

    private static void requireJournal(Session session) throws SQLException {
        if (session.text(SqliteSql.GET_JOURNAL_MODE.with()).equals("off")) {
            throw new Failure(
                    Stage.LOCK,
                    "With journal_mode=OFF SQLite cannot roll back, so a write that failed would leave some of its rows. "
                            + "Use another mode, such as WAL.");
        }
    }

    private static void waitWhenBusy(Session session, Scope scope) throws SQLException {
        long patience = Math.min(Integer.MAX_VALUE, TimeUnit.MILLISECONDS.convert(session.patience()));
        pragma(scope, SqliteSql.SET_BUSY_TIMEOUT, patience, session.number(SqliteSql.GET_BUSY_TIMEOUT.with()));
    }

    private static void pragma(Scope scope, SqliteSql pragma, long value, long before) throws SQLException {
        scope.setting(Sql.of(pragma.fill("value", value)), Sql.of(pragma.fill("value", before)));
    }
}
