package dev.featwright.conformance.model;

import dev.featwright.conformance.support.Proxies;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyManager;
import org.postgresql.core.BaseConnection;

/** Stands between one run and its driver, and makes one call fail. */
final class FaultyDriver {
    private static final Pattern WRITES = Pattern.compile("(?is)\\s*(INSERT|UPDATE|DELETE|WITH)\\b.*");

    private final Fault fault;
    private final AtomicInteger calls = new AtomicInteger();
    private volatile boolean justCommitted;
    private volatile boolean struck;
    private volatile boolean struckAfterCommit;

    FaultyDriver(Fault fault) {
        this.fault = fault;
    }

    DataSource around(DataSource database) {
        return Proxies.dataSource(() -> watch(database.getConnection()));
    }

    boolean struck() {
        return struck;
    }

    /** Whether the last transaction before the failure had been committed. */
    boolean struckAfterCommit() {
        return struckAfterCommit;
    }

    private Connection watch(Connection connection) {
        return Proxies.around(Connection.class, connection, (method, arguments, original) -> switch (method) {
            case "createStatement" -> watch(connection, Statement.class, original.call(), "");
            case "prepareStatement" ->
                watch(connection, PreparedStatement.class, original.call(), (String) arguments[0]);
            case "commit" ->
                make(connection, Fault.Call.COMMIT, () -> {
                    original.call();
                    justCommitted = true;
                    return null;
                });
            case "setAutoCommit" -> {
                justCommitted &= (boolean) arguments[0];
                yield make(connection, Fault.Call.ANY, original);
            }
            case "rollback" -> make(connection, Fault.Call.ANY, original);
            case "unwrap" -> arguments[0] == PGConnection.class ? watchCopies(connection) : original.call();
            default -> original.call();
        });
    }

    private <S extends Statement> S watch(Connection connection, Class<S> type, Object statement, String prepared) {
        return Proxies.around(type, statement, (method, arguments, original) -> {
            if (!method.startsWith("execute")) {
                return method.equals("getResultSet") ? watchRows(connection, original.call()) : original.call();
            }
            boolean writes = WRITES.matcher(arguments.length > 0 ? (String) arguments[0] : prepared)
                    .matches();
            return watchRows(connection, make(connection, writes ? Fault.Call.WRITE : Fault.Call.ANY, original));
        });
    }

    private Object watchRows(Connection connection, Object result) {
        return result instanceof ResultSet && fault.call() == Fault.Call.ROW
                ? Proxies.around(
                        ResultSet.class,
                        result,
                        (method, arguments, original) ->
                                method.equals("next") ? make(connection, Fault.Call.ROW, original) : original.call())
                : result;
    }

    private PGConnection watchCopies(Connection connection) throws SQLException {
        PGConnection postgres = connection.unwrap(PGConnection.class);
        CopyManager copies = new CopyManager(connection.unwrap(BaseConnection.class)) {
            @Override
            public CopyIn copyIn(String sql) throws SQLException {
                // A COPY that began unknown to the caller could never be ended, so this one fails only beforehand.
                make(connection, Fault.Call.WRITE, () -> null);
                return Proxies.around(
                        CopyIn.class,
                        postgres.getCopyAPI().copyIn(sql),
                        (method, arguments, original) -> method.endsWith("Copy") && !method.equals("cancelCopy")
                                ? make(connection, Fault.Call.WRITE, original)
                                : original.call());
            }
        };
        return Proxies.around(
                PGConnection.class,
                postgres,
                (method, arguments, original) -> method.equals("getCopyAPI") ? copies : original.call());
    }

    private Object make(Connection connection, Fault.Call call, Callable<Object> original) throws SQLException {
        boolean counts = call == fault.call() || (fault.call() == Fault.Call.ANY && call != Fault.Call.ROW);
        if (!counts || calls.incrementAndGet() != fault.nth()) {
            return invoke(original);
        }
        if (fault.effect() == Fault.Effect.AFTER) {
            invoke(original);
        } else if (fault.effect() == Fault.Effect.SEVERED) {
            // MySQL's driver refuses to close in the middle of a result, and SQLite's ignores an abort.
            connection.abort(Runnable::run);
            connection.close();
        }
        struckAfterCommit = justCommitted;
        struck = true;
        throw new SQLException("injected " + fault);
    }

    private static Object invoke(Callable<Object> original) throws SQLException {
        try {
            return original.call();
        } catch (SQLException | RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
