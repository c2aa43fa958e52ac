package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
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
        return Scope.open(session, scope -> waitWhenBusy(session, scope));
    }

    /** Waiting for another writer holds nobody up. The commit waits for readers, and new ones queue behind it. */
    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            long before = session.number(SqliteSql.GET_BUSY_TIMEOUT.with());
            pragma(scope, SqliteSql.SET_BUSY_TIMEOUT, Math.max(before, BUSY_MILLIS), before);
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
            lock.take(
                    session,
                    Sql.of(SqliteSql.LOCK.fill("table", lock.registry())),
                    e -> e.getErrorCode() == SQLITE_BUSY);
            if (patience < BUSY_MILLIS) {
                session.execute(Sql.of(SqliteSql.SET_BUSY_TIMEOUT.fill("value", BUSY_MILLIS)));
            }
            pragma(scope, SqliteSql.SET_CACHE_SIZE, WRITE_CACHE, session.number(SqliteSql.GET_CACHE_SIZE.with()));
        });
    }

    private static void waitWhenBusy(Session session, Scope scope) throws SQLException {
        long before = session.number(SqliteSql.GET_BUSY_TIMEOUT.with());
        if (before < BUSY_MILLIS) {
            pragma(scope, SqliteSql.SET_BUSY_TIMEOUT, BUSY_MILLIS, before);
        }
    }

    private static void pragma(Scope scope, SqliteSql pragma, long value, long before) throws SQLException {
        scope.setting(Sql.of(pragma.fill("value", value)), Sql.of(pragma.fill("value", before)));
    }
}
