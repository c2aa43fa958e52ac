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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes {@link Books}. */
public record BookKeeper(Session session, Shelf shelf) {

    private record Entry(Logic logic, boolean wasCurrent) {}

    public Books read() throws SQLException {
        int format = (int) session.number(Sql.of(shelf.text(BookSql.NEWEST_FORMAT)));
        if (format > Books.FORMAT) {
            return new Books(format, "", Books.Owner.NOBODY, Standing.NONE, Optional.empty(), Map.of(), Set.of());
        }
        Map<Long, Logic> known = new HashMap<>();
        Set<Long> reigned = new HashSet<>();
        Session.RowMapper<Entry> entries =
                row -> new Entry(Logic.parse(row.getLong(1), row.getString(3)), row.getInt(2) != 0);
        for (Entry entry : session.list(session.latest(shelf.sql(BookSql.READ_LOGIC)), entries)) {
            known.put(entry.logic.stamp(), entry.logic);
            if (entry.wasCurrent) {
                reigned.add(entry.logic.stamp());
            }
        }
        return session.list(session.latest(shelf.sql(BookSql.READ_TABLE)), row -> books(row, known, reigned)).stream()
                .findFirst()
                .orElseGet(() -> new Books(
                        Books.FORMAT, "", Books.Owner.NOBODY, Standing.NONE, Optional.empty(), known, reigned));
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
                shelf.key()));
    }

    private static boolean sameEntry(Books before, Books after, long stamp) {
        return before.known().containsKey(stamp) == after.known().containsKey(stamp)
                && before.reigned().contains(stamp) == after.reigned().contains(stamp);
    }

    private static Books books(ResultSet row, Map<Long, Logic> known, Set<Long> reigned) throws SQLException {
        Set<Long> accepted = Stream.of(
                        Objects.requireNonNullElse(row.getString(5), "").split(", ", -1))
                .filter(stamp -> !stamp.isEmpty())
                .map(Long::valueOf)
                .collect(Collectors.toSet());
        Standing standing = new Standing(row.getLong(3), row.getLong(4), accepted, row.getLong(6), row.getInt(7) != 0);
        String column = row.getString(8);
        Optional<Books.Watermark> watermark =
                column == null ? Optional.empty() : Optional.of(new Books.Watermark(column, row.getLong(9)));
        return new Books(
                Books.FORMAT,
                row.getString(1),
                new Books.Owner(row.getString(2), row.getLong(10)),
                standing,
                watermark,
                known,
                reigned);
    }
}
