package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.internal.db.Session;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One table's run history. */
public record RunLog(Session session, Shelf shelf) {

    private static final int RUNS_KEPT = 1000;

    /** Only the holder of the writer's lock may ask. */
    public long nextNumber() throws SQLException {
        return session.list(session.latest(shelf.sql(BookSql.LAST_RUN)), row -> row.getLong(1)).stream()
                        .findFirst()
                        .orElse(0L)
                + 1;
    }

    /** Adds an entry, or replaces the one that an earlier commit of the run left. */
    public void write(long number, boolean replaces, RunReport report, Optional<String> failure) throws SQLException {
        if (replaces || number > RUNS_KEPT) {
            session.execute(shelf.sql(BookSql.DELETE_RUN, replaces ? number : number - RUNS_KEPT));
        }
        session.execute(shelf.sql(
                BookSql.ADD_RUN,
                number,
                report.start().toString(),
                report.end().toString(),
                report.fetched(),
                report.inserted(),
                report.updated(),
                report.unchanged(),
                report.deleted(),
                report.rejected(),
                report.stale(),
                failure.map(Shelf::storableCause).orElse(null)));
    }

    /** Newest first. */
    public List<PastRun> read() throws SQLException {
        return session.list(
                session.uncut(shelf.sql(BookSql.READ_RUNS)),
                row -> new PastRun(
                        row.getLong(1),
                        Instant.parse(row.getString(2)),
                        Instant.parse(row.getString(3)),
                        row.getLong(4),
                        row.getLong(5),
                        row.getLong(6),
                        row.getLong(7),
                        row.getLong(8),
                        row.getLong(9),
                        row.getLong(10),
                        Optional.ofNullable(row.getString(11))));
    }
}
