package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.Status;
import dev.featwright.runtime.internal.books.BookSql;
import dev.featwright.runtime.internal.books.Follower;
import dev.featwright.runtime.internal.books.Followers;
import dev.featwright.runtime.internal.books.RunLog;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.LogicPlanner;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.plan.Watermarks;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;

/** Reads how a table stands, without its lock. */
public final class StatusReader {

    private StatusReader() {}

    @SuppressWarnings("try")
    public static Status read(Job<?, ?, ?> job) {
        return Context.read(job, unlocated -> {
            Session session = unlocated.session();
            try (Scope ignored = unlocated.scopes().reading(session)) {
                Home home = Inspector.home(session, unlocated.placement());
                Context context = unlocated.locatedAt(home);
                return read(job.options(), context, Inspector.state(session, context.placement(), home));
            }
        });
    }

    private static Status read(Options options, Context context, TableState state) throws SQLException {
        Session session = context.session();
        Placement placement = context.placement();
        Shelf shelf = placement.shelf();
        LogicPlanner.requireKnownFormat(placement, state.books());
        long rows = state.hasRows() ? Inspector.countRows(session, placement.table()) : 0;
        List<Follower> followers = state.followed() ? new Followers(session, shelf).read() : List.of();
        long badRows = state.hasQuarantine() ? session.number(shelf.sql(BookSql.COUNT_QUARANTINE)) : 0;
        long badEvents = Shelf.existsIn(state.home()) ? session.number(shelf.sql(BookSql.COUNT_BAD_EVENTS)) : 0;
        return new Status(
                options.table(),
                placement.backend().dialect(),
                options.source().map(Origin::describe).map(Secrets::redact),
                state.table().isPresent(),
                rows,
                rows > 0 && state.hasColumns(placement.layout().stamps, placement.syntax())
                        ? Inspector.countStale(
                                session, placement.table(), state.books().freshness(context.logic()))
                        : rows,
                badRows + badEvents,
                state.liveBooks().watermark().map(Watermarks::describe),
                Shelf.existsIn(state.home()) ? new RunLog(session, shelf).read() : List.of(),
                followers.stream()
                        .map(follower -> new Status.TargetStatus(
                                follower.name(),
                                follower.deliveredAt(),
                                follower.lacks() != Follower.Lacks.NOTHING || follower.missedEmptying(state.hasRows())))
                        .sorted(Comparator.comparing(Status.TargetStatus::target))
                        .toList());
    }
}
