package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.BookKeeper;
import dev.featwright.runtime.internal.books.BookSql;
import dev.featwright.runtime.internal.books.Books;
import dev.featwright.runtime.internal.books.Positions;
import dev.featwright.runtime.internal.books.Quarantine;
import dev.featwright.runtime.internal.books.RunLog;
import dev.featwright.runtime.internal.books.Standing;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.books.TakenParts;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Keeps a table's bookkeeping in step with each commit of its rows. */
public final class Accounts implements AutoCloseable {

    private final Context context;
    private final Session session;
    private final Step.Store store;
    private final Optional<Step.Conclude> conclusion;
    private final BookKeeper keeper;
    private final RunLog log;
    private final Optional<Quarantine> quarantine;
    private final HighestValue watermark;
    private final Journal journal;
    private final Tracker tracker;
    private final TakenParts parts;
    private final long run;
    private Books books;
    private boolean logged;

    /** Makes the entries that come before any row. Rows that the caller supplies have no conclusion, and are no run. */
    public Accounts(
            Context context,
            Session session,
            TableState state,
            Step.Register register,
            Step.Store store,
            Optional<Step.Conclude> conclusion,
            Tracker tracker)
            throws SQLException {
        Placement placement = context.placement();
        this.context = context;
        this.session = session;
        this.store = store;
        this.conclusion = conclusion;
        this.keeper = new BookKeeper(session, placement.shelf());
        this.log = new RunLog(session, placement.shelf());
        this.watermark = new HighestValue(placement.layout());
        this.journal = new Journal(session, placement, state);
        this.tracker = tracker;
        this.parts = new TakenParts(session, placement.shelf());
        this.books = state.books();
        save(register.accepts() ? withStampsInUse(register.books()) : register.books());
        if (register.reset() && state.hasQuarantine()) {
            session.execute(placement.shelf().sql(BookSql.DELETE_QUARANTINE));
        }
        if (register.reset()) {
            TakenEvents.forgetAll(session, placement);
            new Positions(session, placement.shelf()).startAgain();
        } else if (register.forgetsDeletedKeys() && TakenEvents.forgetDeletedKeys(session, placement)) {
            parts.doubt(TakenPart.Doubt.LACKING);
        }
        switch (register.parts()) {
            case FORGET -> parts.forgetAll();
            case OUTDATE -> parts.doubt(TakenPart.Doubt.STALE);
            case NONE -> {}
        }
        if (register.accepts()) {
            parts.accept();
        }
        this.run = conclusion.isPresent() ? log.nextNumber() : 0;
        this.quarantine = conclusion.isEmpty()
                ? Optional.empty()
                : Optional.of(new Quarantine(
                        session, placement.shelf(), conclusion.get().source(), run, state.hasQuarantine()));
    }

    public Optional<Quarantine> quarantine() {
        return quarantine;
    }

    public Journal journal() {
        return journal;
    }

    public void watch(Batch computed) {
        watermark.add(computed);
        tracker.handedOver(computed.size());
    }

    /** The rows may have come from the parts of other sources. */
    public void pruned(long rows) throws SQLException {
        context.recorder().deleted(rows);
        if (rows > 0) {
            parts.doubtAllBut(conclusion.orElseThrow().source(), TakenPart.Doubt.LACKING);
        }
    }

    /** For a commit that is not the last. If the process dies after it, these entries are what remains. */
    public void beforeCommit() throws SQLException {
        journal.save();
        tracker.save(parts, false);
        Standing standing = books.standing();
        if (standing.mayHaveStaleRows() || mayHaveMarkedRows()) {
            save(books.with(standing.counted(Standing.UNCOUNTED, standing.backfilled())));
        }
        log.write(run, logged, context.recorder().draft(), Optional.of("It has not finished."));
    }

    public void afterCommit() {
        logged = true;
    }

    /** Takes in what other writers did between two commits. */
    public void resume() throws SQLException {
        journal.resume();
        books = keeper.read();
        if (books.standing().current() != store.freshness().stamp()) {
            throw new Failure(
                    Stage.WRITE,
                    "Other logic took " + context.placement().name()
                            + " over between two commits of this run, which stops here.");
        }
    }

    public void conclude(boolean whole) throws SQLException {
        journal.save();
        tracker.save(parts, whole);
        if (conclusion.isEmpty()) {
            return;
        }
        Standing standing = books.standing();
        RunReport soFar = context.recorder().draft();
        boolean redone = whole && store.redo() != Step.Store.Redo.NONE;
        boolean mayHaveChanged = standing.staleRows() == Standing.UNCOUNTED
                || soFar.updated() + soFar.deleted() > 0
                || context.layout().aggregates;
        long stale = (standing.mayHaveStaleRows() && mayHaveChanged) || mayHaveMarkedRows()
                ? countStale()
                : standing.staleRows();
        if (redone && context.layout().merges) {
            requireAllRebuilt(stale, soFar);
        }
        Books after = books.with(standing.counted(stale, standing.backfilled() || redone || stale == 0));
        OptionalLong source = conclusion.get().watermarkSource();
        save(whole && source.isPresent() ? watermark.raise(after, source.getAsLong()) : after);
        if (whole) {
            quarantine.orElseThrow().releaseUnseen(conclusion.get().triedSources());
        }
        context.recorder().stale(stale);
        log.write(run, logged, context.recorder().draft(), Optional.empty());
    }

    /**
     * Rolls the run back, and adds it to the history if that can be done at once. Nothing is added where the commit may
     * have gone through, nor to a transaction of the caller's.
     */
    public void recordFailure(Turn failed, Exception cause) {
        if (conclusion.isEmpty() || session.joined() || context.recorder().stage() == Stage.COMMIT) {
            return;
        }
        if (cause instanceof BadRow) {
            context.recorder().rejectRow();
        }
        failed.afterFailure(cause, turn -> {
            String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
            log.write(
                    logged ? run : log.nextNumber(), logged, context.recorder().report(), Optional.of(reason));
            turn.commit();
        });
    }

    /** Accepting the rows that are there says nothing of rows that some other old logic writes later. */
    private Books withStampsInUse(Books accepting) throws SQLException {
        Set<Long> inUse = new HashSet<>(session.list(
                session.latest(context.placement().sql().get(StandardSql.STAMPS_IN_USE)), row -> row.getLong(1)));
        inUse.retainAll(accepting.standing().accepted());
        return accepting.with(accepting.standing().accepting(inUse));
    }

    /** The rows of a stale entity may look current, if they came out the same under logic that had fewer features. */
    private long countStale() throws SQLException {
        Placement placement = context.placement();
        long rows = Inspector.countStale(session, placement.table(), store.freshness());
        return rows > 0 || placement.facts().isEmpty()
                ? rows
                : Inspector.countStale(
                        session, placement.facts().get().entities().table(), store.freshness());
    }

    /** Whether a stored row may have been marked to be tried again. */
    private boolean mayHaveMarkedRows() {
        return store.redo() == Step.Store.Redo.ALL && context.recorder().draft().rejected() > 0;
    }

    /** The writer has checked the keys that it met. These are the ones of which the source holds nothing. */
    private void requireAllRebuilt(long stale, RunReport soFar) throws SQLException {
        long missed = store.redo() == Step.Store.Redo.STALE
                ? stale
                : Inspector.countRows(session, context.placement().table())
                        - soFar.inserted()
                        - soFar.updated()
                        - soFar.unchanged();
        if (missed > 0) {
            throw MergeFold.cannotRebuild(
                    context.placement(), "all the events of " + missed + " of its keys " + MergeFold.MISSING);
        }
    }

    private void save(Books after) throws SQLException {
        keeper.write(books, after);
        books = after;
    }

    @Override
    public void close() {
        journal.close();
    }
}
