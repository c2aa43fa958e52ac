package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.NameList;
import dev.featwright.runtime.internal.books.Books;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.Standing;
import dev.featwright.runtime.internal.row.Stamps;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Decides what the running logic is to a table: its current one, a newer one, or one that has been superseded. */
public final class LogicPlanner {

    /**
     * What follows from that.
     *
     * @param books as they are to be recorded
     * @param changed features that stored rows lack, or have from other logic
     * @param outdates whether stored rows turn stale, or stale ones are about to be written
     */
    record Verdict(
            Books books,
            List<String> changed,
            boolean accepts,
            boolean outdates,
            Optional<Step.Refuse> refusal,
            String describe) {}

    private LogicPlanner() {}

    static Verdict forRun(Placement placement, Options options, Logic logic, TableState state) {
        Books before = state.liveBooks();
        Standing standing = state.hasRows() ? takeOver(before, logic) : Standing.first(logic.stamp());
        boolean outdates = standing.awaitsBackfill() && before.standing().current() != logic.stamp();
        boolean accepts = options.onChange() == OnChange.ACCEPT && standing.mayHaveStaleRows();
        List<String> changed =
                standing.awaitsBackfill() ? logic.changedSince(before.logic(standing.previous())) : List.of();
        if (accepts) {
            Set<Long> accepted = new HashSet<>(before.known().keySet());
            accepted.addAll(List.of(Stamps.UNKNOWN, Stamps.MIXED));
            standing = standing.accepting(accepted);
        }
        Books after =
                before.knowing(logic).with(standing).named(placement.name().name(), placement.owner());
        Optional<Step.Refuse> refusal = obstacle(placement, logic, state)
                .or(() -> superseded(placement, options, logic, before))
                .or(() -> lostEvents(placement, options, state));
        return new Verdict(
                after, changed, accepts, outdates, refusal, changed.isEmpty() ? "" : describe(options, changed));
    }

    /** Any logic may store rows. They are redone if it is not the current one. */
    static Verdict forSuppliedRows(Placement placement, Logic logic, TableState state) {
        Books before = state.liveBooks();
        Books after = before.knowing(logic);
        boolean outdates = state.hasRows()
                && after.freshness(before.logic(before.standing().current())).isStale(logic.stamp());
        if (!state.hasRows()) {
            after = after.with(Standing.first(logic.stamp()));
        } else if (outdates || before.standing().awaitsBackfill()) {
            after = after.with(before.standing().disturbed());
        } else if (before.standing().mayHaveStaleRows()) {
            after = after.with(before.standing().counted(Standing.UNCOUNTED, true));
        }
        if (before.tableName().isEmpty()) {
            after = after.named(placement.name().name(), placement.owner());
        }
        return new Verdict(after, List.of(), false, outdates, obstacle(placement, logic, state), "");
    }

    /** A row can be redone later. A total that two logics have added to may not be, so there a stream decides as a run does. */
    static Verdict forEvents(Placement placement, Options options, Logic logic, TableState state) {
        if (!placement.layout().merges) {
            return forSuppliedRows(placement, logic, state);
        }
        // Accepting reads the whole table, so it is done once and not for each batch.
        Verdict deferring = forRun(placement, options.with(draft -> draft.onChange = OnChange.DEFER), logic, state);
        if (deferring.changed().isEmpty() && deferring.refusal().isEmpty()) {
            return deferring;
        }
        Verdict verdict = forRun(placement, options, logic, state);
        boolean mayMix = options.onChange() == OnChange.ACCEPT || options.onChange() == OnChange.DEFER;
        if (mayMix || verdict.refusal().isPresent() || verdict.changed().isEmpty()) {
            return verdict;
        }
        Step.Refuse refusal = Step.Refuse.because("The totals in " + placement.name() + " are out of date for "
                + NameList.of(verdict.changed()) + ", and a stream cannot rebuild them. Run the pipeline on a source "
                + "that has all their events, or empty the table so that a broker's events are read again. "
                + "To keep them and go on adding to them, start once with onChange(OnChange.ACCEPT).");
        return new Verdict(verdict.books(), verdict.changed(), false, verdict.outdates(), Optional.of(refusal), "");
    }

    public static void requireKnownFormat(Placement placement, Books books) {
        Step.Refuse.requireNone(newerFormat(placement, books));
    }

    private static Optional<Step.Refuse> newerFormat(Placement placement, Books books) {
        return Optional.of(books.format())
                .filter(format -> format > Books.FORMAT)
                .map(format ->
                        Step.Refuse.because("The bookkeeping beside " + placement.name() + " has format " + format
                                + ", and this version of Featwright knows only format " + Books.FORMAT
                                + ". Upgrade Featwright."));
    }

    /** Where features were only removed, the rows stay as current as they were. */
    private static Standing takeOver(Books books, Logic logic) {
        Standing standing = books.standing();
        if (standing.current() == logic.stamp()) {
            return standing;
        }
        if (standing.current() != Stamps.UNKNOWN
                && logic.changedSince(books.logic(standing.current())).isEmpty()) {
            long staleRows = standing.mayHaveStaleRows() ? Standing.UNCOUNTED : 0;
            return new Standing(
                    logic.stamp(), standing.previous(), standing.accepted(), staleRows, standing.backfilled());
        }
        return new Standing(logic.stamp(), standing.current(), Set.of(), Standing.UNCOUNTED, false);
    }

    private static Optional<Step.Refuse> obstacle(Placement placement, Logic logic, TableState state) {
        String spelled = state.books().tableName();
        if (!spelled.isEmpty() && !spelled.equals(placement.name().name())) {
            return Optional.of(Step.Refuse.because("The feature table " + spelled + " is recorded here, and "
                    + placement.name().name()
                    + " differs from it only in case. Spell it the same way, or choose another name."));
        }
        return newerFormat(placement, state.books()).or(() -> otherOwner(placement, logic, state.liveBooks()));
    }

    /** A record may be renamed or moved, if it keeps a feature, and its source or its simple name. */
    private static Optional<Step.Refuse> otherOwner(Placement placement, Logic logic, Books books) {
        Set<String> theirs =
                books.logic(books.standing().current()).fingerprints().keySet();
        Books.Owner owner = placement.owner();
        boolean related = books.owner().source() == owner.source()
                || books.owner().simpleName().equals(owner.simpleName());
        boolean same = books.owner().record().equals(owner.record())
                || theirs.isEmpty()
                || books.reigned().contains(logic.stamp())
                || (related
                        && !Collections.disjoint(theirs, logic.fingerprints().keySet()));
        return same
                ? Optional.empty()
                : Optional.of(
                        Step.Refuse.because(
                                "The table " + placement.name() + " belongs to "
                                        + books.owner().record() + ". Give " + placement.rowName()
                                        + " a table of its own, or empty this one. If it is that record renamed, run it once with the old source and one of the old features."));
    }

    private static Optional<Step.Refuse> superseded(Placement placement, Options options, Logic logic, Books books) {
        long current = books.standing().current();
        // Totals whose events are gone cannot be redone, so for them accepting is the only way back.
        boolean takesBack = options.onChange() == OnChange.REVERT
                || (options.onChange() == OnChange.ACCEPT && placement.layout().merges);
        if (!books.hasSuperseded(logic) || takesBack) {
            return Optional.empty();
        }
        Set<String> differing = new TreeSet<>(books.logic(current).changedSince(logic));
        differing.addAll(logic.changedSince(books.logic(current)));
        return Optional.of(new Step.Refuse(
                "This version of " + placement.rowName() + " has been superseded: " + placement.name()
                        + " has since been run with other logic for " + NameList.of(differing)
                        + ". Run that version instead or, to go back to this one, run it with onChange(OnChange.REVERT).",
                List.of(),
                true));
    }

    private static Optional<Step.Refuse> lostEvents(Placement placement, Options options, TableState state) {
        return state.eventsLost() && options.write() != Write.OVERWRITE
                ? Optional.of(Step.Refuse.because(
                        "The totals in " + placement.name() + " hold events, but there is no record of which, "
                                + "so a run would count them twice. Restore "
                                + placement.events().orElseThrow().name()
                                + ", or start again from the source with write(Write.OVERWRITE)."))
                : Optional.empty();
    }

    private static String describe(Options options, List<String> changed) {
        String action = switch (options.onChange()) {
            case BACKFILL, REVERT -> "Stored rows are out of date";
            case DEFER -> "Leave stored rows out of date, as OnChange.DEFER says,";
            case ACCEPT -> "Accept stored rows as they are, as OnChange.ACCEPT says,";
        };
        return action + " for " + NameList.of(changed) + ".";
    }
}
