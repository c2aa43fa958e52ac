package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.RunListener;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Recorder;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.Pacer;
import dev.featwright.runtime.internal.compute.Repeats;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.connect.Spare;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.fetch.Supply;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.merge.RepeatedKey;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.internal.write.Accounts;
import dev.featwright.runtime.internal.write.ChunkWriter;
import dev.featwright.runtime.internal.write.Conveyor;
import dev.featwright.runtime.internal.write.Destination;
import dev.featwright.runtime.internal.write.Pruner;
import dev.featwright.runtime.internal.write.RowDestination;
import dev.featwright.runtime.spi.Aggregation;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the steps that write: the rows and their bookkeeping, which commit together. */
public final class Load {

    @FunctionalInterface
    public interface Opener {
        /**
         * Opens the feed of one load.
         *
         * @param supply absent for rows that the caller supplies
         * @param sharesSession whether the writer will use the reader's session between two chunks
         */
        Feed open(Context context, List<Step> steps, Optional<Supply> supply, boolean sharesSession);

        /** Comes first. The load closes what it gives. */
        default Optional<Supply> supply(Context context, List<Step> steps) {
            return Optional.empty();
        }
    }

    private final Context context;
    private final Turn turn;
    private final TableState state;
    private final List<Step> steps;
    private final Opener opener;
    private final List<RunListener> listeners;
    private final Step.Store store;
    private final Optional<Supply> supply;
    private final Tracker tracker;
    private @Nullable Accounts opened;

    Load(Context context, Turn turn, TableState state, List<Step> steps, Opener opener, List<RunListener> listeners) {
        this.context = context;
        this.turn = turn;
        this.state = state;
        this.steps = steps;
        this.opener = opener;
        this.listeners = listeners;
        this.store = Step.only(Step.Store.class, steps);
        this.supply = opener.supply(context, steps);
        this.tracker = supply.map(Supply::tracker).orElse(Tracker.NONE);
    }

    void run() throws SQLException, InterruptedException {
        try {
            write();
            context.recorder().enter(Stage.COMMIT);
            turn.commit();
            context.recorder().committed(true);
        } catch (SQLException | RuntimeException e) {
            recordFailure(e);
            throw e;
        }
    }

    /** All but the last commit. */
    @SuppressWarnings("try")
    void write() throws SQLException, InterruptedException {
        Recorder recorder = context.recorder();
        Step.Register register = Step.only(Step.Register.class, steps);
        recorder.planned(extraColumns(), register.changedFeatures());
        recorder.enter(Stage.WRITE);
        try (Supply ignored = supply.orElse(null);
                Accounts accounts = new Accounts(
                        context,
                        turn.session(),
                        state,
                        register,
                        store,
                        Step.first(Step.Conclude.class, steps),
                        tracker)) {
            opened = accounts;
            boolean whole = Step.first(Step.Create.class, steps).isPresent()
                    ? transferWithoutKey(accounts)
                    : transfer(accounts);
            Optional<Step.Prune> prune = Step.first(Step.Prune.class, steps);
            if (prune.isPresent()) {
                accounts.pruned(Pruner.prune(context, supply.orElseThrow(), prune.get(), accounts.journal()));
            }
            accounts.conclude(whole);
        } catch (RepeatedKey e) {
            throw tracker.repeated(e);
        }
        // A statement does not notice an interrupt, and pruning or building a key may have taken minutes.
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Rolls the turn back. */
    void recordFailure(Exception cause) {
        if (opened != null) {
            opened.recordFailure(turn, cause);
        }
    }

    /** For a table that nobody else can see yet. */
    private boolean transferWithoutKey(Accounts accounts) throws SQLException, InterruptedException {
        TableSql sql = context.placement().sql();
        StoredIndex key = state.table().orElseThrow().indexes().stream()
                .filter(StoredIndex::constraint)
                .findFirst()
                .orElseThrow();
        turn.session()
                .execute(sql.get(
                        StandardSql.DROP_KEY, Map.of("index", sql.syntax().quote(key.name()))));
        boolean whole = transfer(accounts);
        long start = System.nanoTime();
        turn.session().execute(Sql.of(sql.get(Template.ADD_KEY)));
        context.recorder().spent(Stage.WRITE, Duration.ofNanos(System.nanoTime() - start), 0);
        return whole;
    }

    /**
     * The calling thread reads and computes. With a session of its own, the writer works meanwhile on another thread.
     * Says whether the pass was whole, and not cut short by a limit.
     */
    private boolean transfer(Accounts accounts) throws SQLException, InterruptedException {
        Layout layout = context.layout();
        boolean sharesSession = turn.session().equals(context.session());
        boolean readsOnWriter = sharesSession && supply.isPresent();
        try (Repeats repeats = new Repeats(layout, store.recordsEvents());
                Spare aside = readsOnWriter ? null : sessionAside().orElse(null);
                Destination tables = destination(Optional.ofNullable(aside).map(Spare::session), accounts.journal())) {
            ChunkWriter writer = new ChunkWriter(tables, context.placement(), store, accounts.quarantine());
            try (Conveyor conveyor =
                    new Conveyor(layout.working, writer, this::announce, !sharesSession || aside != null)) {
                boolean whole;
                try (Feed feed =
                        Pacer.of(opener.open(context, steps, supply, sharesSession), layout, store.commitEvery())) {
                    for (Chunk chunk = feed.next(); chunk != null; chunk = feed.next()) {
                        context.recorder()
                                .computed(chunk.effort(), chunk.rejections().size());
                        repeats.addComputed(chunk.rows());
                        accounts.watch(chunk.rows());
                        conveyor.put(chunk);
                        if (chunk.end() == Chunk.End.COMMIT) {
                            checkpoint(tables, accounts);
                        }
                    }
                    whole = feed.isWhole();
                }
                repeats.requireNone();
                conveyor.finish();
                long start = System.nanoTime();
                writer.finish();
                context.recorder().spent(Stage.WRITE, Duration.ofNanos(System.nanoTime() - start), 0);
                context.recorder().deleted(tables.takeDeleted());
                return whole;
            } catch (Failure | SQLException e) {
                // A repeated key came before whatever failed, and may be why the database refused a row.
                repeats.requireNone();
                throw e;
            }
        }
    }

    private Destination destination(Optional<Session> aside, Journal journal) throws SQLException {
        Placement placement = context.placement();
        Optional<FactStages> facts = placement.definition().aggregation().map(Aggregation::stages);
        return facts.isPresent()
                ? facts.get().destination(turn.session(), placement, state, store, journal)
                : new RowDestination(turn.session(), aside, placement, state, store, journal);
    }

    /**
     * It sees every committed row, and no key comes twice in a run. It reads the table as it opens: later it could queue
     * behind somebody's DDL that waits for the writer, and the database would not see that deadlock.
     */
    private Optional<Spare> sessionAside() throws SQLException, InterruptedException {
        if (!store.readsAside()) {
            return Optional.empty();
        }
        return context.spare(turn.session(), session -> {
            Scope scope = context.scopes().reading(session);
            try {
                Inspector.any(session, context.placement().sql().get(StandardSql.ANY_ROW));
                return scope;
            } catch (SQLException | RuntimeException e) {
                try (scope) {
                    throw e;
                }
            }
        });
    }

    private void checkpoint(Destination tables, Accounts accounts) throws SQLException {
        Recorder recorder = context.recorder();
        tables.beforeCommit();
        recorder.deleted(tables.takeDeleted());
        accounts.beforeCommit();
        recorder.enter(Stage.COMMIT);
        turn.commit();
        recorder.committed(false);
        accounts.afterCommit();
        recorder.enter(Stage.WRITE);
        turn.renew();
        accounts.resume();
    }

    private List<String> extraColumns() {
        Placement placement = context.placement();
        return state.table().orElseThrow().columnsBeyond(placement.table().columns(), placement.syntax()).stream()
                .map(StoredColumn::name)
                .filter(name -> !name.startsWith("_"))
                .toList();
    }

    private void announce(ChunkReport chunk) {
        context.recorder().written(chunk);
        for (RunListener listener : listeners) {
            try {
                listener.onChunk(chunk);
            } catch (RuntimeException e) {
                throw new Failure(Stage.WRITE, "A listener threw " + e, e);
            }
        }
    }
}
