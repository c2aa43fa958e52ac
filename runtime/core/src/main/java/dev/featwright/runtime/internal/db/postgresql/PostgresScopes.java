package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.TableSql;
import java.sql.SQLException;

final class PostgresScopes implements Scopes {

    /** "FEAT" in ASCII: keeps our advisory locks apart from the application's. */
    private static final int LOCK_SPACE = 0x46454154;

    /** The driver streams only inside a transaction, and sets the session's zone to the JVM's. */
    @Override
    public Scope reading(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            scope.transaction();
            set(session, scope, "TimeZone", "UTC");
        });
    }

    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            scope.transaction();
            set(session, scope, "lock_timeout", DDL_WAIT.toMillis() + "ms");
        });
    }

    @Override
    public Scope writing(Session session, TableSql table) throws SQLException {
        return Scope.open(session, scope -> {
            scope.transaction();
            set(session, scope, "lock_timeout", WRITER_WAIT.toMillis() + "ms");
            session.execute(PostgresSql.LOCK.with(LOCK_SPACE, Postgres.SYNTAX.quote(table.table())));
        });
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
