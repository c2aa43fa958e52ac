package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.Standing;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Decides what a run does. */
public final class Planner {

    private Planner() {}

    /** The steps of {@code run()}. */
    public static List<Step> run(
            Placement placement, Options options, Logic logic, TableState state, FetchPlanner.Factory source) {
        OptionRules.check(placement, options);
        LogicPlanner.Verdict verdict = LogicPlanner.forRun(placement, options, logic, state);
        FetchPlanner fetches = source.plan(placement, options, state);
        Fetch fetch = effectiveFetch(options, verdict.books().standing(), state, fetches);
        boolean mayRedo = options.onChange() != OnChange.DEFER && options.write() == Write.UPSERT;
        boolean hasStale = verdict.books().standing().mayHaveStaleRows();
        boolean complete = fetch.equals(Fetch.DELTA) || fetch.equals(Fetch.ALL);
        Step.Store.Redo redo = Step.Store.Redo.NONE;
        if ((fetch.equals(Fetch.ALL) && state.hasRows()) || state.othersLost()) {
            redo = Step.Store.Redo.ALL;
        } else if (complete && mayRedo && hasStale && placement.isKeyed()) {
            redo = Step.Store.Redo.STALE;
        }
        Freshness freshness = verdict.books().freshness(logic);
        boolean forgets = complete && state.hasRows() && placement.events().isPresent();

        List<Step> steps = start(placement, options, state, verdict);

        Step.Read read =
                fetches.forRun(new FetchPlanner.Demand(fetch, redo, freshness, verdict.outdates(), verdict.accepts()));
        boolean aggregates = placement.layout().aggregates && !read.from().isIdle();
        steps.add(new Step.Register(
                verdict.books(),
                verdict.changed(),
                verdict.accepts(),
                Step.Register.PartChange.of(
                        !state.hasRows() || options.write() == Write.OVERWRITE || aggregates, verdict.outdates()),
                !state.hasRows(),
                forgets,
                verdict.describe()));
        steps.add(read);
        boolean refuseEmpty = !options.allowEmptySource();
        if (aggregates) {
            steps.add(new Step.Aggregate(
                    !state.hasRows() || options.write() == Write.OVERWRITE,
                    refuseEmpty && state.hasRows(),
                    OptionRules.completeThrough(placement, options),
                    options.storedChunkSize(placement.definition())));
        }
        Step.Store.Access access = access(placement, options, state, read);
        steps.add(new Step.Store(
                options.write(),
                refuseEmpty && options.write() == Write.OVERWRITE,
                freshness,
                redo,
                access,
                access == Step.Store.Access.SWEEP && read.overlap() && readsStoredRows(placement),
                state.hasRows() && !forgets,
                true,
                read.from().mayCorrectEvents(),
                // A table that was lost and is partly filled again would pass for whole.
                state.othersLost() ? OptionalLong.empty() : options.commitEvery()));
        if (options.prune() && options.write() != Write.OVERWRITE && !placement.layout().aggregates) {
            steps.add(new Step.Prune(read.taking().chunkSize(), refuseEmpty));
        }
        // Pruning, overwriting and aggregating take this source for the table's only one.
        Set<Long> tried = placement.layout().aggregates || options.prune() || options.write() == Write.OVERWRITE
                ? state.quarantinedSources()
                : Set.of(fetches.sourceId());
        steps.add(new Step.Conclude(
                fetch.equals(Fetch.AFTER_MAX_KEY) ? OptionalLong.empty() : fetches.watermarkSource(),
                fetches.sourceId(),
                complete
                                && (redo != Step.Store.Redo.NONE
                                        || !hasStale
                                        || !placement.isKeyed()
                                        || placement.layout().aggregates)
                        ? tried
                        : Set.of()));
        // Under another policy, a run that stopped early would leave a table that the next may not alter.
        if (!state.hasRows() && options.ddl() == Ddl.AUTO) {
            steps = SchemaPlanner.putOffIndexes(placement, steps);
        }
        return steps;
    }

    /** The steps that store rows which the caller has computed. */
    public static List<Step> store(Placement placement, Options options, Logic logic, TableState state) {
        return store(
                placement,
                options,
                logic,
                state,
                LogicPlanner.forSuppliedRows(placement, logic, state),
                Optional.empty());
    }

    /** The steps that store one batch of a stream. It only ever adds to the table, whatever runs are set to do. */
    public static List<Step> events(
            Placement placement,
            Options options,
            Logic logic,
            TableState state,
            boolean hasPositions,
            EventBatch batch) {
        OptionRules.checkStream(placement, hasPositions);
        Options adding = options.with(draft -> draft.write = placement.isKeyed() ? Write.UPSERT : Write.INSERT);
        LogicPlanner.Verdict verdict = LogicPlanner.forEvents(placement, adding, logic, state);
        return store(placement, adding, logic, state, verdict, Optional.of(batch));
    }

    /** Stored rows are read only where Java compares them. */
    private static boolean readsStoredRows(Placement placement) {
        return !placement.sql().has(Template.WHERE_DIFFERENT);
    }

    private static List<Step> store(
            Placement placement,
            Options options,
            Logic logic,
            TableState state,
            LogicPlanner.Verdict verdict,
            Optional<EventBatch> events) {
        Step.Store.Access access = !state.hasRows() || !placement.isKeyed()
                ? Step.Store.Access.FILL
                : events.filter(EventBatch::isLikelyNew).isPresent()
                        ? Step.Store.Access.SCATTERED_NEW
                        : Step.Store.Access.SCATTERED;
        boolean isLarge =
                events.filter(batch -> batch.size() > options.chunkSize()).isPresent();
        List<Step> steps = start(placement, options, state, verdict);
        steps.add(new Step.Register(
                verdict.books(),
                List.of(),
                verdict.accepts(),
                Step.Register.PartChange.of(!state.hasRows(), verdict.outdates()),
                !state.hasRows(),
                false,
                ""));
        steps.add(new Step.Store(
                options.write(),
                false,
                verdict.books().freshness(logic),
                Step.Store.Redo.NONE,
                access,
                access == Step.Store.Access.SCATTERED && isLarge && readsStoredRows(placement),
                state.hasRows(),
                events.isPresent() && placement.events().isPresent(),
                false,
                OptionalLong.empty()));
        return steps;
    }

    /** The fetch stage alone. Totals are left out of a backfill, since handing their events back would add them twice. */
    public static Step.Read fetch(
            Placement placement, Options options, Logic logic, TableState state, FetchPlanner.Factory source) {
        FetchPlanner fetches = source.plan(placement, options, state);
        if (options.fetch().equals(Fetch.ALL)) {
            return fetches.forCaller(new FetchPlanner.Demand(
                    Fetch.ALL, Step.Store.Redo.NONE, state.books().freshness(logic), false, false));
        }
        OptionRules.requireEventId(placement);
        TableFit.require(placement, state);
        LogicPlanner.Verdict verdict = LogicPlanner.forRun(placement, options, logic, state);
        Standing standing = verdict.books().standing();
        boolean redoes = verdict.refusal().isEmpty()
                && !placement.layout().merges
                && options.onChange() != OnChange.DEFER
                && standing.mayHaveStaleRows();
        return fetches.forCaller(new FetchPlanner.Demand(
                effectiveFetch(options, standing, state, fetches),
                redoes ? Step.Store.Redo.STALE : Step.Store.Redo.NONE,
                verdict.books().freshness(logic),
                verdict.outdates(),
                verdict.accepts()));
    }

    private static Step.Store.Access access(Placement placement, Options options, TableState state, Step.Read read) {
        if (!state.hasRows() || !placement.isKeyed() || options.write() == Write.OVERWRITE) {
            return Step.Store.Access.FILL;
        }
        return read.whole() && !placement.layout().aggregates ? Step.Store.Access.SWEEP : Step.Store.Access.SCATTERED;
    }

    /** The cheap fetches cannot reach old rows, so they give way while some wait for a backfill or in quarantine. */
    private static Fetch effectiveFetch(Options options, Standing standing, TableState state, FetchPlanner fetches) {
        if (options.write() == Write.OVERWRITE || options.fetch().equals(Fetch.ALL)) {
            return Fetch.ALL;
        } else if (!fetches.narrows()) {
            return Fetch.DELTA;
        }
        boolean backfills =
                standing.awaitsBackfill() && options.onChange() != OnChange.DEFER && options.write() == Write.UPSERT;
        return state.hasRows() && (backfills || state.quarantinedSources().contains(fetches.sourceId()))
                ? Fetch.DELTA
                : options.fetch();
    }

    /** A table that does not fit is the first thing to mend, and logic that is refused needs no DDL. */
    private static List<Step> start(
            Placement placement, Options options, TableState state, LogicPlanner.Verdict verdict) {
        List<Step> steps = new ArrayList<>();
        Optional<Step.Refuse> refusal = TableFit.check(placement, state).or(verdict::refusal);
        refusal.ifPresentOrElse(steps::add, () -> steps.addAll(SchemaPlanner.plan(placement, options.ddl(), state)));
        return steps;
    }
}
