package dev.featwright.runtime.internal.db;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One connection's prepared statements, between their uses. A statement is taken out while it runs, so no two threads
 * ever share one.
 */
public final class KeptStatements implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(KeptStatements.class);
    private static final int MOST_STATEMENTS = 64;

    /** The one that has been idle for longest comes first. */
    private final Map<Object, PreparedStatement> idle = new LinkedHashMap<>();

    private final boolean outlastsCall;
    private String namespace = "";
    private volatile boolean closed;

    /** Those of a borrowed connection do not outlast one call. */
    public KeptStatements(boolean outlastsCall) {
        this.outlastsCall = outlastsCall;
    }

    boolean outlastsCall() {
        return outlastsCall;
    }

    /** Drops statements that were prepared while names meant other tables. */
    public synchronized void enter(String current) {
        if (!current.equals(namespace)) {
            discardAll();
            namespace = current;
        }
    }

    synchronized @Nullable PreparedStatement take(Object key) throws SQLException {
        PreparedStatement statement = idle.remove(key);
        return statement == null || statement.isClosed() ? null : statement;
    }

    synchronized void keep(Object key, PreparedStatement statement) {
        if (closed || idle.putIfAbsent(key, statement) != null) {
            discard(statement);
        } else if (idle.size() > MOST_STATEMENTS) {
            Iterator<PreparedStatement> oldest = idle.values().iterator();
            discard(oldest.next());
            oldest.remove();
        }
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        discardAll();
    }

    private void discardAll() {
        for (PreparedStatement statement : idle.values()) {
            discard(statement);
        }
        idle.clear();
    }

    /** Its work is done, so a failure to close it fails nothing. */
    private static void discard(PreparedStatement statement) {
        try {
            statement.close();
        } catch (SQLException e) {
            LOG.debug("Could not close a statement", e);
        }
    }
}
