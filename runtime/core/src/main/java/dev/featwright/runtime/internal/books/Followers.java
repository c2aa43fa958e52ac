package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.spool.BatchFormat;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes the record of one table's targets, and of the changes that they lack. It needs the writer's lock. */
public record Followers(Session session, Shelf shelf) {

    /** Changes with {@link BatchFormat}. An entry of another shape is never read: its targets get every row. */
    private static final int ENCODING = 1;

    public static long shapeOf(Schema columns, int keyColumns) {
        return Logic.number(columns.columns().stream()
                .map(column -> column.name() + " " + column.type() + " " + column.precision() + " " + column.scale())
                .collect(Collectors.joining("\n", ENCODING + " " + keyColumns + "\n", "")));
    }

    public List<Follower> read() throws SQLException {
        return session.listPrepared(
                session.latest(shelf.sql(BookSql.READ_TARGETS)),
                row -> new Follower(
                        row.getString(1),
                        row.getInt(2) != 0,
                        row.getLong(3),
                        row.getString(4),
                        Instant.parse(row.getString(5)),
                        row.getInt(6) != 0,
                        row.getLong(7),
                        Follower.Lacks.valueOf(row.getString(8)),
                        row.getLong(9)));
    }

    /** What the table goes by outside its database. It has none until it is first written. */
    public Optional<String> tableId() throws SQLException {
        return session.listPrepared(session.latest(shelf.sql(BookSql.READ_TABLE_ID)), row -> row.getString(1)).stream()
                .findFirst();
    }

    /** Writes what differs from what was read, and drops the changes that no target lacks. */
    public void write(List<Follower> before, List<Follower> after) throws SQLException {
        for (Follower follower : before) {
            if (!after.contains(follower)) {
                session.execute(shelf.sql(BookSql.DELETE_TARGET, Logic.number(follower.name())));
            }
        }
        for (Follower follower : after) {
            if (!before.contains(follower)) {
                add(follower);
            }
        }
        if (firstNeededAfter(after) > firstNeededAfter(before)) {
            session.execute(shelf.sql(BookSql.DELETE_CHANGES, firstNeededAfter(after)));
        }
    }

    /** The number of the newest entry. It never goes back while a target could be misled by that. */
    public long lastEntry(List<Follower> followers) throws SQLException {
        List<Long> stored = session.listPrepared(session.latest(shelf.sql(BookSql.LAST_CHANGE)), row -> row.getLong(1));
        return Stream.concat(stored.stream(), followers.stream().map(Follower::lastEntry))
                .max(Comparator.naturalOrder())
                .orElse(0L);
    }

    public void addEntry(long entry, long shape, Batch changed) throws SQLException {
        BatchFormat format = new BatchFormat(changed.schema());
        ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(format.weight(changed)));
        format.write(changed, bytes);
        session.execute(shelf.sql(BookSql.ADD_CHANGE, entry, shape, Arrays.copyOf(bytes.array(), bytes.position())));
    }

    private static long firstNeededAfter(List<Follower> followers) {
        return followers.stream()
                .filter(follower -> follower.lacks() == Follower.Lacks.CHANGES)
                .mapToLong(Follower::lastEntry)
                .min()
                .orElse(Long.MAX_VALUE);
    }

    private void add(Follower follower) throws SQLException {
        session.execute(shelf.sql(
                BookSql.ADD_TARGET,
                Logic.number(follower.name()),
                follower.name(),
                follower.takesChanges() ? 1 : 0,
                follower.shape(),
                follower.receipt(),
                follower.deliveredAt().toString(),
                follower.hadRows() ? 1 : 0,
                follower.lastEntry(),
                follower.lacks().name(),
                follower.backlog()));
    }
}
