package dev.featwright.conformance.support;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.sql.DataSource;
import org.mariadb.jdbc.client.util.ClosableLock;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyManager;
import org.postgresql.core.BaseConnection;

/** Hears every statement where it reaches the driver, so that it does not depend on what the runtime reports. */
public final class StatementLog {

    private final Set<String> sent = new LinkedHashSet<>();
    private final Set<String> executed = new LinkedHashSet<>();
    private final List<String> executions = new ArrayList<>();
    private final Queue<Statement> preparedStatements = new ConcurrentLinkedQueue<>();
    private final Set<Connection> open = ConcurrentHashMap.newKeySet();

    /** Each statement once, whether it was executed or only prepared. */
    public synchronized List<String> sent() {
        return List.copyOf(sent);
    }

    public synchronized List<String> executed() {
        return List.copyOf(executed);
    }

    /** What some work executes, as often as it does. */
    public List<String> during(Runnable work) {
        int before = executions().size();
        work.run();
        List<String> all = executions();
        return all.subList(before, all.size());
    }

    private synchronized List<String> executions() {
        return List.copyOf(executions);
    }

    /** Every statement object that was prepared, open or not. */
    public List<Statement> prepared() {
        return List.copyOf(preparedStatements);
    }

    public int openConnections() {
        return open.size();
    }

    /** A data source whose connections report here. */
    public DataSource watch(DataSource source) {
        return Proxies.dataSource(() -> watch(source.getConnection()));
    }

    private Connection watch(Connection connection) {
        open.add(connection);
        return Proxies.around(Connection.class, connection, (method, arguments, original) -> switch (method) {
            case "createStatement" -> watch(Statement.class, original.call(), null);
            case "prepareStatement" -> {
                hear((String) arguments[0], false);
                yield watch(PreparedStatement.class, original.call(), (String) arguments[0]);
            }
            case "prepareCall" -> {
                hear((String) arguments[0], true);
                yield original.call();
            }
            case "unwrap" ->
                arguments[0] == PGConnection.class
                        ? watchCopies(connection)
                        : arguments[0] == org.mariadb.jdbc.Connection.class
                                ? watchServerStatements((org.mariadb.jdbc.Connection) original.call())
                                : original.call();
            case "close" -> {
                original.call();
                open.remove(connection);
                yield null;
            }
            default -> original.call();
        });
    }

    private <S extends Statement> S watch(Class<S> type, Object statement, String prepared) {
        if (prepared != null) {
            preparedStatements.add((Statement) statement);
        }
        return Proxies.around(type, statement, (method, arguments, original) -> {
            boolean executes = method.startsWith("execute");
            if ((executes || method.equals("addBatch")) && arguments.length > 0) {
                hear((String) arguments[0], true);
            } else if (executes && prepared != null) {
                hear(prepared, true);
            }
            return original.call();
        });
    }

    private PGConnection watchCopies(Connection connection) throws SQLException {
        CopyManager copies = new CopyManager(connection.unwrap(BaseConnection.class)) {
            @Override
            public CopyIn copyIn(String sql) throws SQLException {
                hear(sql, true);
                return super.copyIn(sql);
            }
        };
        return Proxies.around(
                PGConnection.class,
                connection.unwrap(PGConnection.class),
                (method, arguments, original) -> method.equals("getCopyAPI") ? copies : original.call());
    }

    private Connection watchServerStatements(org.mariadb.jdbc.Connection real) {
        return new org.mariadb.jdbc.Connection(real.getContext().getConf(), new ClosableLock(), real.getClient()) {
            @Override
            public PreparedStatement prepareInternal(String sql, int keys, int type, int concurrency, boolean binary)
                    throws SQLException {
                hear(sql, false);
                return watch(PreparedStatement.class, real.prepareInternal(sql, keys, type, concurrency, binary), sql);
            }
        };
    }

    private synchronized void hear(String sql, boolean executes) {
        sent.add(sql);
        if (executes) {
            executed.add(sql);
            executions.add(sql);
        }
    }
}
