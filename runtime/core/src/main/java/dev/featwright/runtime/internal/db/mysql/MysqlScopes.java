package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.FixedSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class MysqlScopes implements Scopes {

    /**
     * REPEATABLE READ would lock the gaps in the bookkeeping tables, and so hold up the runs of other tables. The level
     * is for the next transaction, which must not be the application's.
     */
    private static final List<FixedSql> BEGIN = List.of(MysqlSql.READ_COMMITTED, StandardSql.START_TRANSACTION);

    /** Without these the server may trim a value, or number a row whose key is 0. */
    private static final List<String> EXACT_MODES = List.of("STRICT_ALL_TABLES", "NO_AUTO_VALUE_ON_ZERO");

    /** Other modes change what a type's name means: under ORACLE a DATE is a DATETIME. */
    private static final String DDL_MODES = "STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION";

    /** A smaller {@code sql_select_limit} would cut results short in silence. */
    private static final String EVERY_ROW = "18446744073709551615";

    /** The server drops a client that is slow to read, as one is that computes costly features between two fetches. */
    private static final long LONGEST_NET_WAIT = Duration.ofDays(1).toSeconds();

    /** ORDER BY goes by only the first {@code max_sort_length} bytes of a text, and a key may have this many. */
    private static final long LONGEST_KEY_BYTES = 3072;

    /** {@code sql_safe_updates} would refuse to empty a table. */
    private static final long OFF = 0;

    private static final long LONGEST_LOCK_WAIT = 100_000_000;
    private static final int LOCK_WAIT_TIMEOUT = 1205;

    @Override
    public Scope reading(Session session) throws SQLException {
        return reading(session, BEGIN);
    }

    @Override
    public Scope snapshot(Session session) throws SQLException {
        return reading(session, List.of(StandardSql.REPEATABLE_READ, StandardSql.START_TRANSACTION));
    }

    private static Scope reading(Session session, List<FixedSql> begin) throws SQLException {
        return Scope.open(session, scope -> {
            // On a read-only connection MySQL's driver refuses any batch, and a savepoint, which has nothing to undo.
            boolean joinsReadOnly = session.joined() && session.connection().isReadOnly();
            if (!joinsReadOnly && begins(scope)) {
                for (FixedSql statement : begin) {
                    session.execute(statement.with());
                }
            }
            Settings before = Settings.read(session, MysqlSql.GET_READING);
            scope.setting(
                    MysqlSql.SET_READING.with(
                            "+00:00", LONGEST_NET_WAIT, EVERY_ROW, Math.max(before.other(), LONGEST_KEY_BYTES)),
                    before.restoreWith(MysqlSql.SET_READING));
        });
    }

    @Override
    public Scope altering(Session session) throws SQLException {
        return Scope.open(session, scope -> {
            scope.transaction();
            Sql restore = session.list(
                            MysqlSql.GET_ALTERING.with(),
                            row -> MysqlSql.SET_ALTERING.with(row.getString(1), row.getLong(2)))
                    .get(0);
            scope.setting(MysqlSql.SET_ALTERING.with(DDL_MODES, DDL_WAIT.toSeconds()), restore);
        });
    }

    @Override
    public Scope writing(Session session, Lock lock) throws SQLException {
        return Scope.open(session, scope -> {
            if (begins(scope)) {
                session.executeAll(BEGIN);
            }
            Settings before = Settings.read(session, MysqlSql.GET_WRITING);
            String exact = Stream.concat(Stream.of(before.text().split(",", -1)), EXACT_MODES.stream())
                    .filter(mode -> !mode.isEmpty() && !mode.equals("EMPTY_STRING_IS_NULL"))
                    .collect(Collectors.joining(","));
            long patience = lock.patienceIn(TimeUnit.SECONDS, LONGEST_LOCK_WAIT);
            scope.setting(
                    MysqlSql.SET_WRITING.with(exact, patience, EVERY_ROW, OFF),
                    before.restoreWith(MysqlSql.SET_WRITING));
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

    /** Whether the scope's transaction is a new one. */
    private static boolean begins(Scope scope) throws SQLException {
        boolean outermost = scope.isOutermost();
        scope.transaction();
        return outermost;
    }

    /**
     * The four settings that reading and writing each change, so that one round trip serves for all.
     *
     * @param other the length that a reader sorts by, or a writer's safe updates
     */
    private record Settings(String text, long seconds, String rowLimit, long other) {

        static Settings read(Session session, MysqlSql query) throws SQLException {
            return session.list(
                            query.with(),
                            row -> new Settings(row.getString(1), row.getLong(2), row.getString(3), row.getLong(4)))
                    .get(0);
        }

        Sql restoreWith(MysqlSql statement) {
            return statement.with(text, seconds, rowLimit, other);
        }
    }
}
