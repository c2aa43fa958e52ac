package dev.featwright.runtime.internal.inspect;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what the planner needs to know. It changes nothing, and reads no row of the source. */
@SuppressWarnings("try")
public final class Inspector {

    private Inspector() {}

    public static Home home(Session session, Placement placement) throws SQLException {
        try (Scope ignored = placement.backend().scopes().waiting(session)) {
            return placement.backend().catalogue().home(session, placement.name());
        }
    }

    /** The same context, with its bookkeeping and its other tables in the schema that the table is in. */
    public static Context locate(Context context) throws SQLException {
        return context.locatedAt(home(context.session(), context.placement()));
    }

    /** Empty where nothing has been run. */
    public static Optional<Shelf> shelf(Context context) throws SQLException {
        Home home = home(context.session(), context.placement());
        return Shelf.existsIn(home)
                ? Optional.of(context.locatedAt(home).placement().shelf())
                : Optional.empty();
    }

    /** The bookkeeping is read after the table, so that without the lock it is at least as new as the rows. */
    public static TableState state(Session session, Placement placement, Home known) throws SQLException {
        Optional<StoredTable> table = Shapes.describe(session, placement, known, placement.table());
        boolean complete = Shelf.existsIn(known)
                && placement.events().stream()
                        .allMatch(events -> known.has(events.name().name()));
        Contents contents = complete && table.isPresent()
                ? Contents.of(session, placement, known)
                : Contents.ofUnfinished(session, placement, table.isPresent());
        boolean hasRows = contents.hasRows();
        Optional<StoredTable> events = placement.events().isPresent()
                ? Shapes.describe(session, placement, known, placement.events().get())
                : Optional.empty();
        boolean eventsLost = hasRows
                && placement.events().isPresent()
                && table.get().column("_events", placement.syntax()).isPresent()
                && (events.isEmpty()
                        || !any(session, placement.events().get().sql().get(StandardSql.ANY_ROW)))
                && any(session, placement.sql().get(StandardSql.ANY_EVENT_MERGED));
        Map<String, StoredTable> others = new HashMap<>();
        boolean othersLost = false;
        for (Table other : placement.otherTables()) {
            Optional<StoredTable> found = Shapes.describe(session, placement, known, other);
            found.ifPresent(stored -> others.put(other.name().name(), stored));
            othersLost |=
                    hasRows && (found.isEmpty() || !any(session, other.sql().get(StandardSql.ANY_ROW)));
        }
        return new TableState(
                contents.home(),
                table,
                hasRows,
                events,
                eventsLost,
                others,
                othersLost,
                contents.reading().books(),
                contents.reading().quarantinedSources(),
                contents.reading().followed(),
                placement.backend().scopes().obstacleToDdl(session));
    }

    /** Each row counts its events, so two sums show whether any are left over, much sooner than a join does. */
    public static boolean eventsOutliveTheirKeys(Session session, Placement placement) throws SQLException {
        return placement.events().isPresent()
                && session.number(session.latest(placement.events().get().sql().get(StandardSql.COUNT)))
                        != session.number(session.latest(placement.sql().get(StandardSql.EVENTS_MERGED)));
    }

    public static long countRows(Session session, Table table) throws SQLException {
        return session.number(session.latest(table.sql().get(StandardSql.COUNT)));
    }

    public static long countStale(Session session, Table table, Freshness freshness) throws SQLException {
        return session.number(session.latest(table.sql().get(StandardSql.COUNT_STALE, freshness.placeholder())));
    }

    public static boolean any(Session session, Sql query) throws SQLException {
        return !session.listPrepared(session.latest(query), row -> true).isEmpty();
    }

    public static Failure notRunYet(Table table, @Nullable Throwable cause) {
        return new Failure(
                Stage.INSPECT, "The table " + table.name() + " does not exist. Run the pipeline first.", cause);
    }
}
