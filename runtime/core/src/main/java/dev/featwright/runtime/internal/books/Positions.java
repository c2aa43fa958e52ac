package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.Sql;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads and writes how far a table has come in each partition of its streams. Writing needs the writer's lock. */
public record Positions(Session session, Shelf shelf) {

    public Map<String, BigInteger> read(String stream) throws SQLException {
        return session
                .listPrepared(
                        session.latest(shelf.sql(BookSql.READ_POSITIONS, Logic.number(stream))),
                        row -> Map.entry(row.getString(1), new BigInteger(row.getString(2))))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Writes what differs from what was read. */
    public void write(String stream, Map<String, BigInteger> before, Map<String, BigInteger> after, boolean hasRows)
            throws SQLException {
        long streamId = Logic.number(stream);
        int hadRows = hasRows ? 1 : 0;
        for (Map.Entry<String, BigInteger> entry : after.entrySet()) {
            String partition = entry.getKey();
            long id = Logic.number(partition);
            String position = entry.getValue().toString();
            if (!before.containsKey(partition)) {
                session.execute(shelf.sql(BookSql.ADD_POSITION, streamId, id, stream, partition, position, hadRows));
            } else if (!entry.getValue().equals(before.get(partition))) {
                session.execute(
                        Sql.of(shelf.text(BookSql.MOVE_POSITION), position, hadRows, shelf.key(), streamId, id));
            }
        }
    }

    /** If so, a table that is empty has been emptied. Otherwise its events were all bad or filtered out. */
    public boolean wereTakenWithRows() throws SQLException {
        return !session.list(session.latest(shelf.sql(BookSql.POSITION_WITH_ROWS)), row -> true)
                .isEmpty();
    }

    /** For an empty table. Its streams are read again, and so their bad events will come again. */
    public void startAgain() throws SQLException {
        if (wereTakenWithRows()) {
            session.execute(shelf.sql(BookSql.DELETE_POSITIONS));
            session.execute(shelf.sql(BookSql.DELETE_POSITIONED_BAD_EVENTS));
        }
    }
}
