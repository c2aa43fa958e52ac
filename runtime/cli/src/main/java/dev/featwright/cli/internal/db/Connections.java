package dev.featwright.cli.internal.db;

import dev.featwright.runtime.internal.connect.PlainDataSource;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** A data source that knows the statements of its connections, so that another thread can cancel them. */
public final class Connections implements PlainDataSource {

    @FunctionalInterface
    public interface Opener {
        Connection open() throws SQLException;
    }

    private final Opener opener;
    private final Set<Statement> statements =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    public Connections(Opener opener) {
        this.opener = opener;
    }

    /** Statements stay the driver's own, so rows pass through no proxy. */
    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = opener.open();
        Class<?>[] types = {Connection.class};
        return (Connection) Proxy.newProxyInstance(getClass().getClassLoader(), types, (proxy, method, arguments) -> {
            try {
                Object result = method.invoke(connection, arguments);
                if (result instanceof Statement statement) {
                    statements.add(statement);
                }
                return result;
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        });
    }

    /** A thread that waits for the database takes no notice of an interrupt. */
    public void cancelStatements() {
        for (Statement statement : statements.toArray(new Statement[0])) {
            try {
                if (!statement.isClosed()) {
                    statement.cancel();
                }
            } catch (SQLException closedMeanwhile) {
                statements.remove(statement);
            }
        }
    }
}
