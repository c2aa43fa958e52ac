package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;

final class PostgresScopes implements Scopes {

    /** "FEAT" in ASCII: keeps our advisory locks apart from the application's. */
    private static final int LOCK_SPACE = 0x46454154;

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** The driver streams only inside a transaction, and sets the session's zone to the JVM's. */
    @Override
    public Scope reading(Session session) throws SQLException {
        return Scope.open(session, scope -> begin(session, scope, "TimeZone", "UTC"));
    }

    @Override
    public Scope snapshot(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            if (scope.isOutermost()) {
                scope.transaction();
                session.execute(StandardSql.REPEATABLE_READ.with());
            }
            begin(session, scope, "TimeZone", "UTC");
        });
    }

    /** A query that fails would abort the caller's transaction. */
    @Override
    public Scope describing(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            if (session.joined()) {
                scope.transaction();
            }
        });
    }

    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> begin(session, scope, "lock_timeout", DDL_WAIT.toMillis() + "ms"));
    }

    @Override
    public Scope writing(Session session, Lock lock) throws SQLException {
        return Scope.open(session, scope -> {
            String patience = lock.patienceIn(TimeUnit.MILLISECONDS, Integer.MAX_VALUE) + "ms";
            int id = (lock.registry() + lock.key()).hashCode();
            Sql take;
            if (scope.isOutermost()) {
                scope.transaction();
                take = PostgresSql.BEGIN_WITH_LOCK.with(patience, LOCK_SPACE, id);
            } else {
                begin(session, scope, "lock_timeout", patience);
                take = PostgresSql.LOCK.with(LOCK_SPACE, id);
            }
            lock.take(session, take, e -> LOCK_NOT_AVAILABLE.equals(e.getSQLState()));
        });
    }

    /** Our own transactions are READ COMMITTED. At a stricter level, the snapshot would date from before the lock. */
    private static void begin(Session session, Scope scope, String setting, String value) throws SQLException {
        PostgresSql set = scope.isOutermost() ? PostgresSql.BEGIN_WITH_SETTING : PostgresSql.SET_SETTING;
        scope.transaction();
        if (session.joined()) {
            String before = session.text(PostgresSql.GET_SETTING.with(setting));
            scope.transactionalSetting(set.with(setting, value), set.with(setting, before));
        } else {
            session.execute(set.with(setting, value));
        }
    }
}
