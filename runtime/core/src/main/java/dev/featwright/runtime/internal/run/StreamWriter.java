package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.runtime.event.EventTable;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Followers;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.Positions;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.EventBatch;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.spi.Computation;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Computes a batch of events without the table's lock, and then commits it. */
final class StreamWriter<R> implements EventTable.Writer {

    private record Committed(EventCommit events, RunReport rows) {}

    private final Job<R, ?, ?> job;
    private final Computation<R> computation;
    private final String stream;
    private final boolean hasPositions;
    private final KnownPositions known;
    private final NewKeyStreak streak = new NewKeyStreak();

    StreamWriter(Job<R, ?, ?> job, Computation<R> computation, String stream, boolean hasPositions) {
        this.job = job;
        this.computation = computation;
        this.stream = stream;
        this.hasPositions = hasPositions;
        this.known = new KnownPositions(job.options().table(), stream);
    }

    /** The address tells a table from its restored copy. Options are left out, as they may hold a password. */
    @Override
    public String identity() {
        return Context.read(job, context -> {
            Session session = context.session();
            Placement placement = context.locatedAt(Inspector.home(session, context.placement()))
                    .placement();
            String id = new Followers(session, placement.shelf()).tableId().orElseThrow();
            String address =
                    String.valueOf(session.connection().getMetaData().getURL()).replaceFirst("\\?.*", "");
            return placement.name().name() + "." + HexFormat.of().toHexDigits((int) Logic.number(id + address));
        });
    }

    /** A source may ask while a batch is written, and the job may have only one connection. */
    @Override
    public synchronized Map<String, BigInteger> positions() {
        Map<String, BigInteger> stored = Context.read(job, this::stored);
        known.add(stored);
        return stored;
    }

    @Override
    public synchronized void advance(Map<String, BigInteger> positions) {
        ComputedEvents none = compute(List.of(), new Batch(job.definition().inputs(), 0));
        commit(new EventCommit(stream, known, none, 0, 0, job.options().chunkSize(), positions));
    }

    @Override
    public synchronized void rewind() {
        known.forget();
    }

    @Override
    public void requirePositions() {
        Context.read(job, context -> {
            known.requireReachedBy(stored(context));
            return true;
        });
    }

    /** Those of a table that was emptied do not count, although only the next writer deletes them. */
    @SuppressWarnings("try")
    private Map<String, BigInteger> stored(Context unlocated) throws SQLException {
        Session session = unlocated.session();
        try (Scope ignored = unlocated.scopes().reading(session)) {
            Home home = Inspector.home(session, unlocated.placement());
            if (!Shelf.existsIn(home)) {
                return Map.of();
            }
            Context context = unlocated.locatedAt(home);
            Positions positions = new Positions(session, context.placement().shelf());
            boolean emptied =
                    !Inspector.state(session, context.placement(), home).hasRows() && positions.wereTakenWithRows();
            return emptied ? Map.of() : positions.read(stream);
        }
    }

    @Override
    public synchronized BatchReport write(List<Event> events, Batch rows) {
        long start = System.nanoTime();
        ComputedEvents computed = compute(events, rows);
        List<Committed> parts = new ArrayList<>();
        commitAround(computed, 0, events.size(), parts);
        return new BatchReport(
                events.size(),
                parts.stream().mapToInt(part -> part.events().skipped()).sum(),
                parts.stream()
                        .flatMap(part -> part.events().rejected().stream())
                        .toList(),
                parts.stream().mapToLong(part -> part.rows().inserted()).sum(),
                parts.stream().mapToLong(part -> part.rows().updated()).sum(),
                Duration.ofNanos(System.nanoTime() - start));
    }

    private ComputedEvents compute(List<Event> events, Batch rows) {
        return Failures.translate(job.options().table(), () -> ComputedEvents.of(job, computation, events, rows));
    }

    /** The database does not say which row it refused, so the events are halved until that one stands alone. */
    private void commitAround(ComputedEvents events, int start, int end, List<Committed> done) {
        EventCommit some =
                new EventCommit(stream, known, events, start, end, job.options().chunkSize(), Map.of());
        try {
            done.add(commit(some));
        } catch (FeatwrightException e) {
            String cause = some.refusal().orElseThrow(() -> e);
            if (end - start > 1) {
                int middle = (start + end) >>> 1;
                commitAround(events, start, middle, done);
                commitAround(events, middle, end, done);
            } else if (end > start && events.refuse(start, cause)) {
                commitAround(events, start, end, done);
            } else {
                throw e;
            }
        }
    }

    private Committed commit(EventCommit events) {
        Options options = job.options();
        EventBatch batch = streak.guess(events.size());
        RunReport rows = Context.write(job, new Recorder(options.table()), context -> {
            if (context.session().joined()) {
                throw new Failure(
                        Stage.PLAN, "A stream commits each batch, so it cannot start inside the caller's transaction.");
            }
            Logic logic = context.logic();
            Executor executor = new Executor(
                    (session, placement, state) ->
                            Planner.events(placement, options, logic, state, hasPositions, batch),
                    events,
                    options.lockTimeout(),
                    options.listeners());
            try {
                return executor.execute(context);
            } catch (SQLException | Failure e) {
                events.failed(e, context.session().backend().binder());
                throw e;
            }
        });
        known.add(events.reached());
        streak.add(batch, rows.inserted(), rows.updated() + rows.unchanged());
        return new Committed(events, rows);
    }
}
