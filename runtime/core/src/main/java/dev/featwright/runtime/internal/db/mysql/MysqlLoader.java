package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.MultiRowLoader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.TableSql;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;

/** Updates by an upsert, since only that takes many rows at once. */
class MysqlLoader extends MultiRowLoader {

    private static final int ROWS_PER_STATEMENT = 1000;
    private static final int MOST_PARAMETERS = 65_535;

    /** What the server counts for a row that an upsert rewrites. One that it inserts counts once. */
    private static final int COUNT_PER_UPDATE = 2;

    private long counted;

    MysqlLoader(Session session, TableSql sql) {
        super(session, sql, ROWS_PER_STATEMENT, MOST_PARAMETERS);
    }

    /** A row that somebody deleted just now would come back with only some columns, so then all are sent. */
    @Override
    public void update(Batch rows, List<Integer> columns) throws SQLException {
        counted = 0;
        super.update(rows, columns);
        if (columns.size() < rows.width() && counted != (long) COUNT_PER_UPDATE * rows.size()) {
            super.update(rows, IntStream.range(0, rows.width()).boxed().toList());
        }
    }

    @Override
    protected void execute(PreparedStatement statement) throws SQLException {
        counted += statement.executeUpdate();
    }
}
