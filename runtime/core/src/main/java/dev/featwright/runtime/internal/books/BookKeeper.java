package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Reads and writes {@link Books}. */
public record BookKeeper(Session session, Shelf shelf) {

    /**
     * What one table's bookkeeping says.
     *
     * @param quarantinedSources the sources that have rows in its quarantine
     * @param followed whether a target follows the table
     */
    public record Reading(Books books, Set<Long> quarantinedSources, boolean followed) {
        public static final Reading BLANK = new Reading(Books.BLANK, Set.of(), false);
    }

    private record Line(Books books, boolean hasQuarantine, boolean followed) {}

    public Books read() throws SQLException {
        return read(format()).books();
    }

    public int format() throws SQLException {
        return (int) session.number(Sql.of(shelf.text(BookSql.NEWEST_FORMAT)));
    }

    /** For a caller that has asked for the newest format already. */
    public Reading read(int format) throws SQLException {
        if (format > Books.FORMAT) {
            return new Reading(
                    new Books(format, "", Books.Owner.NOBODY, Standing.NONE, Optional.empty(), Map.of(), Set.of()),
                    Set.of(),
                    false);
        }
        Map<Long, Logic> known = new HashMap<>();
        Set<Long> reigned = new HashSet<>();
        Sql query = session.latestWithin(shelf.sql(BookSql.READ_BOOKS, shelf.key(), shelf.key(), shelf.key()));
        Line first = session.listPrepared(session.latest(session.uncut(query)), row -> {
                    addLogic(row, known, reigned);
                    return new Line(books(row, known, reigned), row.getInt(14) != 0, row.getInt(15) != 0);
                })
                .get(0);
        return new Reading(first.books, first.hasQuarantine ? quarantinedSources() : Set.of(), first.followed);
    }

    private Set<Long> quarantinedSources() throws SQLException {
        return Set.copyOf(session.list(session.latest(shelf.sql(BookSql.QUARANTINED_SOURCES)), row -> row.getLong(1)));
    }

    /** Writes what differs from what was read. */
    public void write(Books before, Books after) throws SQLException {
        if (before.equals(after)) {
            return;
        }
        for (long stamp : before.known().keySet()) {
            if (!sameEntry(before, after, stamp)) {
                session.execute(shelf.sql(BookSql.DELETE_LOGIC, stamp));
            }
        }
        for (Logic logic : after.known().values()) {
            if (!sameEntry(before, after, logic.stamp())) {
                int wasCurrent = after.reigned().contains(logic.stamp()) ? 1 : 0;
                session.execute(
                        shelf.sql(BookSql.ADD_LOGIC, logic.stamp(), wasCurrent, Logic.text(logic.fingerprints())));
            }
        }
        if (before.tableName().isEmpty()) {
            session.execute(shelf.sql(BookSql.ADD_TABLE, Books.FORMAT, shelf.key()));
        }
        Standing standing = after.standing();
        session.execute(Sql.of(
                shelf.text(BookSql.WRITE_TABLE),
                after.tableName(),
                after.owner().record(),
                after.owner().source(),
                standing.current(),
                standing.previous(),
                Freshness.join(standing.accepted()),
                standing.staleRows(),
                standing.backfilled() ? 1 : 0,
                after.watermark().map(Books.Watermark::column).orElse(null),
                after.watermark().map(Books.Watermark::value).orElse(null),
                UUID.randomUUID().toString(),
                shelf.key()));
    }

    private static boolean sameEntry(Books before, Books after, long stamp) {
        return before.known().containsKey(stamp) == after.known().containsKey(stamp)
                && before.reigned().contains(stamp) == after.reigned().contains(stamp);
    }

    private static void addLogic(ResultSet row, Map<Long, Logic> known, Set<Long> reigned) throws SQLException {
        String fingerprints = row.getString(13);
        if (fingerprints != null) {
            long stamp = row.getLong(11);
            known.put(stamp, Logic.parse(stamp, fingerprints));
            if (row.getInt(12) != 0) {
                reigned.add(stamp);
            }
        }
    }

    private static Books books(ResultSet row, Map<Long, Logic> known, Set<Long> reigned) throws SQLException {
        String table = row.getString(1);
        if (table == null) {
            return new Books(Books.FORMAT, "", Books.Owner.NOBODY, Standing.NONE, Optional.empty(), known, reigned);
        }
        Set<Long> accepted = Freshness.split(Objects.requireNonNullElse(row.getString(5), ""));
        Standing standing = new Standing(row.getLong(3), row.getLong(4), accepted, row.getLong(6), row.getInt(7) != 0);
        String column = row.getString(8);
        Optional<Books.Watermark> watermark =
                column == null ? Optional.empty() : Optional.of(new Books.Watermark(column, row.getLong(9)));
        return new Books(
                Books.FORMAT,
                table,
                new Books.Owner(row.getString(2), row.getLong(10)),
                standing,
                watermark,
                known,
                reigned);
    }
}
