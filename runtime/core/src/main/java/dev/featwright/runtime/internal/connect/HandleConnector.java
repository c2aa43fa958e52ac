package dev.featwright.runtime.internal.connect;

import dev.featwright.runtime.internal.db.Session;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Works on the caller's handle alone, inside its transaction if it has one, and leaves it open. */
public record HandleConnector(Handle handle) implements Connector {

    @Override
    public Session open(Request request) throws SQLException {
        if (handle.isClosed()) {
            throw new SQLException("the handle is closed");
        }
        Connection connection = handle.getConnection();
        return new Session(
                connection, Backends.of(connection, request.dialect()), request.patience(), request.log(), () -> {});
    }

    @Override
    public Optional<Session> spare(Session first, Request request) {
        return Optional.empty();
    }
}
