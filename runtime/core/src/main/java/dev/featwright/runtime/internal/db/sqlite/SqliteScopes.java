package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.TableSql;
import java.sql.SQLException;

final class SqliteScopes implements Scopes {

    /**
     * In KiB. With a rollback journal, changed pages cannot leave the cache while the source is still being read, so
     * reading and writing overlap until this much has been written. Then the writer waits for the reader to finish.
     */
    private static final long WRITE_CACHE = -64 * 1024;

    /** No transaction: one query is consistent by itself, and BEGIN may be set to take the write lock. */
    @Override
    public Scope reading(Session session) throws SQLException {
        return Scope.open(session, scope -> waitForLocks(session, scope));
    }

    /** Waiting for another writer holds nobody up. The commit waits for readers, and new ones queue behind it. */
    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            long before = session.number(SqliteSql.GET_BUSY_TIMEOUT.with());
            pragma(scope, SqliteSql.SET_BUSY_TIMEOUT, Math.max(before, WRITER_WAIT.toMillis()), before);
            scope.transaction();
            scope.beforeCommit(Sql.of(SqliteSql.SET_BUSY_TIMEOUT.fill("value", DDL_WAIT.toMillis())));
        });
    }

    @Override
    public Scope writing(Session session, TableSql table) throws SQLException {
        return Scope.open(session, scope -> {
            waitForLocks(session, scope);
            pragma(scope, SqliteSql.SET_CACHE_SIZE, WRITE_CACHE, session.number(SqliteSql.GET_CACHE_SIZE.with()));
            scope.transaction();
            session.execute(table.get(SqliteSql.LOCK));
        });
    }

    private static void waitForLocks(Session session, Scope scope) throws SQLException {
        long before = session.number(SqliteSql.GET_BUSY_TIMEOUT.with());
        if (before < WRITER_WAIT.toMillis()) {
            pragma(scope, SqliteSql.SET_BUSY_TIMEOUT, WRITER_WAIT.toMillis(), before);
        }
    }

    private static void pragma(Scope scope, SqliteSql pragma, long value, long before) throws SQLException {
        scope.setting(Sql.of(pragma.fill("value", value)), Sql.of(pragma.fill("value", before)));
    }
}
