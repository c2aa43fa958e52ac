package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.Standing;
import dev.featwright.runtime.internal.db.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Decides what a run does. */
public final class Planner {

    private Planner() {}

    /** The steps of {@code run()}. */
    public static List<Step> run(
            Target target, Options options, Logic logic, TableState state, Reader.DescribedSource source) {
        OptionRules.check(target, options);
        LogicPlanner.Verdict verdict = LogicPlanner.forRun(target, options, logic, state);
        Fetch fetch = effectiveFetch(options, verdict.books().standing(), state);
        boolean mayRedo = options.onChange() != OnChange.DEFER && options.write() == Write.UPSERT;
        boolean hasStale = verdict.books().standing().mayHaveStaleRows();
        boolean complete = fetch.equals(Fetch.DELTA) || fetch.equals(Fetch.ALL);
        Step.Store.Redo redo = Step.Store.Redo.NONE;
        if (fetch.equals(Fetch.ALL) && state.hasRows()) {
            redo = Step.Store.Redo.ALL;
        } else if (complete && mayRedo && hasStale && target.isKeyed()) {
            redo = Step.Store.Redo.STALE;
        }
        Freshness freshness = verdict.books().freshness(logic);
        FetchPlanner fetches = new FetchPlanner(target, options, state, source);
        boolean forgets = complete && state.hasRows() && target.events().isPresent();

        List<Step> steps = start(target, options, state, verdict);
        steps.add(new Step.Register(verdict.books(), verdict.changed(), !state.hasRows(), forgets, verdict.describe()));
        steps.add(fetches.forRun(fetch, redo, freshness));
        boolean refuseEmpty = !options.allowEmptySource();
        steps.add(new Step.Store(
                options.write(),
                refuseEmpty && options.write() == Write.OVERWRITE,
                freshness,
                redo,
                options.commitEvery()));
        if (options.prune() && options.write() != Write.OVERWRITE) {
            steps.add(new Step.Prune(fetches.everyRow(), refuseEmpty));
        }
        steps.add(new Step.Conclude(
                fetches.sourceId(),
                !fetch.equals(Fetch.AFTER_MAX_KEY),
                complete && (redo != Step.Store.Redo.NONE || !hasStale)));
        return steps;
    }

    /** The steps that store rows which the caller has computed. */
    public static List<Step> store(Target target, Options options, Logic logic, TableState state) {
        LogicPlanner.Verdict verdict = LogicPlanner.forSuppliedRows(target, logic, state);
        List<Step> steps = start(target, options, state, verdict);
        steps.add(new Step.Register(verdict.books(), List.of(), !state.hasRows(), false, ""));
        steps.add(new Step.Store(
                options.write(), false, verdict.books().freshness(logic), Step.Store.Redo.NONE, OptionalLong.empty()));
        return steps;
    }

    /** The fetch stage alone. Totals are left out of a backfill, since handing their events back would add them twice. */
    public static Step.Read fetch(
            Target target, Options options, Logic logic, TableState state, Reader.DescribedSource source) {
        FetchPlanner fetches = new FetchPlanner(target, options, state, source);
        if (options.fetch().equals(Fetch.ALL)) {
            return fetches.forCaller(Fetch.ALL, Optional.empty());
        }
        OptionRules.requireEventId(target);
        TableFit.require(target, state);
        LogicPlanner.Verdict verdict = LogicPlanner.forRun(target, options, logic, state);
        Standing standing = verdict.books().standing();
        boolean redoes = verdict.refusal().isEmpty()
                && !target.layout().merges
                && options.onChange() != OnChange.DEFER
                && standing.mayHaveStaleRows();
        return fetches.forCaller(
                effectiveFetch(options, standing, state),
                Optional.of(verdict.books().freshness(logic)).filter(fresh -> redoes));
    }

    /** The cheap fetches cannot reach old rows, so they give way while some wait for a backfill or in quarantine. */
    private static Fetch effectiveFetch(Options options, Standing standing, TableState state) {
        if (options.write() == Write.OVERWRITE || options.fetch().equals(Fetch.ALL)) {
            return Fetch.ALL;
        }
        boolean backfills =
                standing.awaitsBackfill() && options.onChange() != OnChange.DEFER && options.write() == Write.UPSERT;
        return state.hasRows() && (backfills || state.hasQuarantine()) ? Fetch.DELTA : options.fetch();
    }

    /** A table that does not fit is the first thing to mend, and logic that is refused needs no DDL. */
    private static List<Step> start(Target target, Options options, TableState state, LogicPlanner.Verdict verdict) {
        List<Step> steps = new ArrayList<>();
        Optional<Step.Refuse> refusal =
                state.table().flatMap(table -> TableFit.check(target, table)).or(verdict::refusal);
        refusal.ifPresentOrElse(steps::add, () -> steps.addAll(SchemaPlanner.plan(target, options.ddl(), state)));
        return steps;
    }
}
