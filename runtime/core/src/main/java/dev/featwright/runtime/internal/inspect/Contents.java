package dev.featwright.runtime.internal.inspect;

import dev.featwright.runtime.internal.books.BookKeeper;
import dev.featwright.runtime.internal.books.BookSql;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;

/** What a feature table and its bookkeeping hold. */
record Contents(Home home, boolean hasRows, BookKeeper.Reading reading) {
    private record Glance(int format, boolean hasRows) {}

    /** Where every table is known to exist, two round trips do. */
    static Contents of(Session session, Placement placement, Home home) throws SQLException {
        Sql query = Sql.of(placement.shelf().text(BookSql.NEWEST_FORMAT_AND_ANY_ROW));
        Glance glance = session.listPrepared(
                        session.latestWithin(query), row -> new Glance(row.getInt(1), row.getInt(2) != 0))
                .get(0);
        BookKeeper.Reading reading = new BookKeeper(session, placement.shelf()).read(glance.format);
        return new Contents(home, glance.hasRows, reading);
    }

    /** Where some table was missing, which another writer may have made since. */
    static Contents ofUnfinished(Session session, Placement placement, boolean exists) throws SQLException {
        boolean hasRows = exists && Inspector.any(session, placement.sql().get(StandardSql.ANY_ROW));
        Home home = Inspector.home(session, placement);
        BookKeeper keeper = new BookKeeper(session, placement.shelf());
        BookKeeper.Reading reading = Shelf.existsIn(home) ? keeper.read(keeper.format()) : BookKeeper.Reading.BLANK;
        return new Contents(home, hasRows, reading);
    }
}
