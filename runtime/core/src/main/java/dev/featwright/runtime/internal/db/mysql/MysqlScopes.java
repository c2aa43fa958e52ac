package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class MysqlScopes implements Scopes {

    /** Without these the server may trim a value, or number a row whose key is 0. */
    private static final List<String> EXACT_MODES = List.of("STRICT_ALL_TABLES", "NO_AUTO_VALUE_ON_ZERO");

    private static final String LOCK_WAIT = "innodb_lock_wait_timeout";
    private static final long LONGEST_LOCK_WAIT = 100_000_000;
    private static final int LOCK_WAIT_TIMEOUT = 1205;

    @Override
    public Scope reading(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            begin(session, scope);
            set(scope, "time_zone", "+00:00", session.text(get("time_zone")));
        });
    }

    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            scope.transaction();
            set(scope, "lock_wait_timeout", DDL_WAIT.toSeconds(), session.number(get("lock_wait_timeout")));
        });
    }

    @Override
    public Scope writing(Session session, Lock lock) throws SQLException {
        return Scope.open(session, scope -> {
            begin(session, scope);
            String before = session.text(get("sql_mode"));
            String exact = Stream.concat(Stream.of(before.split(",", -1)), EXACT_MODES.stream())
                    .filter(mode -> !mode.isEmpty() && !mode.equals("EMPTY_STRING_IS_NULL"))
                    .collect(Collectors.joining(","));
            set(scope, "sql_mode", exact, before);
            set(scope, LOCK_WAIT, lock.patienceIn(TimeUnit.SECONDS, LONGEST_LOCK_WAIT), session.number(get(LOCK_WAIT)));
            Sql take = Sql.of(MysqlSql.LOCK.fill("table", lock.registry()), lock.key(), lock.format());
            lock.take(session, take, e -> e.getErrorCode() == LOCK_WAIT_TIMEOUT);
            if (session.joined()) {
                // The caller's snapshot may be older than the last writer's commit, and only a locking read sees past
                // it.
                scope.readLatestWith(" FOR UPDATE");
            }
        });
    }

    @Override
    public Optional<String> obstacleToDdl(Session session) {
        return session.joined()
                ? Optional.of("on this database DDL would commit the caller's transaction")
                : Optional.empty();
    }

    /** REPEATABLE READ would lock the gaps in the bookkeeping tables, and so hold up the runs of other tables. */
    private static void begin(Session session, Scope scope) throws SQLException {
        boolean outermost = scope.isOutermost();
        scope.transaction();
        if (outermost) {
            session.execute(MysqlSql.READ_COMMITTED.with());
            // The level is for the next transaction, which must not be the application's.
            session.execute(StandardSql.START_TRANSACTION.with());
        }
    }

    private static Sql get(String name) {
        return Sql.of(MysqlSql.GET_SETTING.fill("name", name));
    }

    private static void set(Scope scope, String name, Object value, Object before) throws SQLException {
        String statement = MysqlSql.SET_SETTING.fill("name", name);
        scope.setting(Sql.of(statement, value), Sql.of(statement, before));
    }
}
