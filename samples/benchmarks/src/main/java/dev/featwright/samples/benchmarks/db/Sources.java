package dev.featwright.samples.benchmarks.db;

import dev.featwright.samples.benchmarks.shape.JdbcRows;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a table for each state of the source, and renames the one in use. Unlike an update and its undoing, that leaves
 * no dead rows, so every repeat reads the same bytes.
 */
public final class Sources {

    private static final int BATCH_SIZE = 5_000;

    private final Bench bench;
    private final Shape shape;
    private final int firstRows;
    private final Set<SourceState> filled = EnumSet.noneOf(SourceState.class);
    private @Nullable SourceState inUse;

    public Sources(Bench bench, Shape shape, int firstRows) {
        this.bench = bench;
        this.shape = shape;
        this.firstRows = firstRows;
    }

    public void use(SourceState state) throws SQLException {
        if (state == inUse) {
            return;
        }
        if (filled.add(state)) {
            fill(state);
        }
        if (inUse != null) {
            bench.execute("ALTER TABLE " + shape.sourceTable() + " RENAME TO " + inUse.table());
        }
        bench.execute("ALTER TABLE " + state.table() + " RENAME TO " + shape.sourceTable());
        inUse = state;
    }

    public void warm() throws SQLException {
        bench.warm(shape.sourceTable(), shape.sourceColumns());
    }

    private void fill(SourceState state) throws SQLException {
        bench.execute(bench.sql().createTable(state.table(), shape.sourceColumns()));
        try (Connection connection = bench.pool(bench.sql().insertOptions()).getConnection();
                PreparedStatement insert =
                        connection.prepareStatement(bench.sql().insert(state.table(), shape.sourceColumns()))) {
            connection.setAutoCommit(false);
            JdbcRows rows = shape.jdbc(bench.engine());
            for (int row = 1; row <= state.rows(firstRows); row++) {
                rows.bindSource(insert, row, state == SourceState.CHANGED ? 1 : 0);
                insert.addBatch();
                if (row % BATCH_SIZE == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
            connection.commit();
        }
        bench.settle(state.table());
    }
}
