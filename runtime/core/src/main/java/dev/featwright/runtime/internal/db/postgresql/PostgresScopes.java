package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;

final class PostgresScopes implements Scopes {

    /** "FEAT" in ASCII: keeps our advisory locks apart from the application's. */
    private static final int LOCK_SPACE = 0x46454154;

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    /** The driver streams only inside a transaction, and sets the session's zone to the JVM's. */
    @Override
    public Scope reading(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            begin(session, scope);
            set(session, scope, "TimeZone", "UTC");
        });
    }

    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            begin(session, scope);
            set(session, scope, "lock_timeout", DDL_WAIT.toMillis() + "ms");
        });
    }

    @Override
    public Scope writing(Session session, Lock lock) throws SQLException {
        return Scope.open(session, scope -> {
            begin(session, scope);
            set(session, scope, "lock_timeout", lock.patienceIn(TimeUnit.MILLISECONDS, Integer.MAX_VALUE) + "ms");
            Sql take = PostgresSql.LOCK.with(LOCK_SPACE, (lock.registry() + lock.key()).hashCode());
            lock.take(session, take, e -> LOCK_NOT_AVAILABLE.equals(e.getSQLState()));
        });
    }

    /** At a stricter level, the snapshot would date from before the wait for the lock. */
    private static void begin(Session session, Scope scope) throws SQLException {
        boolean outermost = scope.isOutermost();
        scope.transaction();
        if (outermost) {
            session.execute(PostgresSql.READ_COMMITTED.with());
        }
    }

    private static void set(Session session, Scope scope, String name, String value) throws SQLException {
        Sql change = PostgresSql.SET_SETTING.with(name, value);
        if (session.joined()) {
            String before = session.text(PostgresSql.GET_SETTING.with(name));
            scope.transactionalSetting(change, PostgresSql.SET_SETTING.with(name, before));
        } else {
            session.execute(change);
        }
    }
}
