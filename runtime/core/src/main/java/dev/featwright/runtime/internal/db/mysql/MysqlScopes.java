package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.TableSql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class MysqlScopes implements Scopes {

    /** Without these the server may trim a value, or number a row whose key is 0. */
    private static final List<String> EXACT_MODES = List.of("STRICT_ALL_TABLES", "NO_AUTO_VALUE_ON_ZERO");

    @Override
    public Scope reading(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            scope.transaction();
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
    public Scope writing(Session session, TableSql table) throws SQLException {
        return Scope.open(session, scope -> {
            scope.transaction();
            String before = session.text(get("sql_mode"));
            String exact = Stream.concat(Stream.of(before.split(",", -1)), EXACT_MODES.stream())
                    .filter(mode -> !mode.isEmpty() && !mode.equals("EMPTY_STRING_IS_NULL"))
                    .collect(Collectors.joining(","));
            set(scope, "sql_mode", exact, before);
        });
    }

    @Override
    public Optional<String> obstacleToDdl(Session session) {
        return session.joined()
                ? Optional.of("on this database DDL would commit the caller's transaction")
                : Optional.empty();
    }

    private static Sql get(String name) {
        return Sql.of(MysqlSql.GET_SETTING.fill("name", name));
    }

    private static void set(Scope scope, String name, Object value, Object before) throws SQLException {
        String statement = MysqlSql.SET_SETTING.fill("name", name);
        scope.setting(Sql.of(statement, value), Sql.of(statement, before));
    }
}
