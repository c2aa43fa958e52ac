package dev.featwright.streams.internal.table;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Followers;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.Positions;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Recorder;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.EventBatch;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.run.Executor;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Computes a batch of events without the table's lock, and then commits it. Positions may be read and advanced beside a
 * write. After a {@link FeatwrightException}, the stream must {@link #rewind()}.
 */
public final class StreamWriter {

    private record Committed(EventCommit events, RunReport rows) {}

    private final Workload<?> work;
    private final Job<?, ?, ?> job;
    private final String stream;
    private final boolean hasPositions;
    private final KnownPositions known;
    private final NewKeyStreak streak = new NewKeyStreak();

    StreamWriter(Workload<?> work, String stream, boolean hasPositions) {
        this.work = work;
        this.job = work.job();
        this.stream = stream;
        this.hasPositions = hasPositions;
        this.known = new KnownPositions(job.options().table(), stream);
    }

    /**
     * The table's name, and a digest that tells it from a table of that name elsewhere. The address tells it from its
     * restored copy. The URL's options are left out, as they may hold a password.
     */
    public String identity() {
        return Context.read(job, context -> {
            Session session = context.session();
            Placement placement = Inspector.locate(context).placement();
            String id = new Followers(session, placement.shelf()).tableId().orElseThrow();
            String address =
                    String.valueOf(session.connection().getMetaData().getURL()).replaceFirst("\\?.*", "");
            return placement.name().name() + "." + HexFormat.of().toHexDigits((int) Logic.number(id + address));
        });
    }

    /** Each partition's committed position. A source may ask during a write, and the job may have only one connection. */
    public synchronized Map<String, BigInteger> positions() {
        Map<String, BigInteger> stored = Context.read(job, this::stored);
        known.add(stored);
        return stored;
    }

    /** Commits positions that were reached without an event. None moves back. */
    public synchronized void advance(Map<String, BigInteger> positions) {
        ComputedEvents none = compute(List.of(), new Batch(job.definition().inputs(), 0));
        commit(new EventCommit(stream, known, none, 0, 0, job.options().chunkSize(), positions));
    }

    /** Says that all that was polled has been dropped, and that the stream goes on from {@link #positions()}. */
    public synchronized void rewind() {
        known.forget();
    }

    /** Fails if the table has lost events that it was known to hold, as it does when it is restored or emptied. */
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

    /**
     * Commits events with their positions. Those at or before the committed position are dropped, and bad ones go to the
     * quarantine.
     *
     * @param rows the set's inputs, with one row for each event
     */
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
        return Failures.translate(job.options().table(), () -> ComputedEvents.of(work, events, rows));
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
        Recorder recorder = new Recorder(options.table());
        Context.write(job, recorder, context -> {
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
                executor.execute(context);
            } catch (SQLException | Failure e) {
                events.failed(e, context.session().backend().binder());
                throw e;
            }
        });
        RunReport rows = recorder.report();
        known.add(events.reached());
        streak.add(batch, rows.inserted(), rows.updated() + rows.unchanged());
        return new Committed(events, rows);
    }
}
