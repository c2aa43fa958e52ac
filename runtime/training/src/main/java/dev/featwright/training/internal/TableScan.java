package dev.featwright.training.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The tables that a join reads, for a join that is made elsewhere. */
public final class TableScan implements AutoCloseable {
    private final Session session;
    private final List<Share> shares;

    private TableScan(Session session, List<Share> shares) {
        this.session = session;
        this.shares = shares;
    }

    /** Takes a connection, and checks that the tables have what is to be read. */
    public static TableScan open(Connector connector, Choice choice) {
        try {
            Session session = connector.open(
                    new Connector.Request(false, Optional.empty(), TrainingJob.USUAL_PATIENCE, sql -> {}));
            try {
                return new TableScan(session, shares(session, choice));
            } catch (SQLException | RuntimeException e) {
                session.close();
                throw e;
            }
        } catch (SQLException e) {
            throw Failure.of(Stage.INSPECT, "inspect " + choice.join().table(), e);
        }
    }

    @SuppressWarnings("try")
    private static List<Share> shares(Session session, Choice choice) throws SQLException {
        try (Scope ignored = session.backend().scopes().reading(session)) {
            return Share.of(session, 0, choice);
        }
    }

    /** For each table, the set's key and times, and then the features that it holds. */
    public List<Schema> tables() {
        return shares.stream().map(Share::read).toList();
    }

    /** All the rows of one of those. The reader must be closed before the scan is. */
    public BatchReader rows(int table) {
        return shares.get(table).scan(session);
    }

    @Override
    public void close() {
        session.close();
    }
}
