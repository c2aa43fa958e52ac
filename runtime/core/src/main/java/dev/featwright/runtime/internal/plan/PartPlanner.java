package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.row.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Decides which parts of a source to read, and which of their rows are in the table already. */
final class PartPlanner implements FetchPlanner {

    private final Placement placement;
    private final Layout layout;
    private final Options options;
    private final TableState state;
    private final Listing listing;
    private final long source;
    private final Map<String, TakenPart> recorded = new HashMap<>();

    PartPlanner(Placement placement, Options options, TableState state, Listing listing) {
        this.placement = placement;
        this.layout = placement.layout();
        this.options = options;
        this.state = state;
        this.listing = listing;
        this.source = Listing.idOf(listing.source());
        listing.taken().stream()
                .filter(part -> part.source() == source && options.write() != Write.OVERWRITE)
                .forEach(part -> recorded.put(part.name(), part));
    }

    @Override
    public boolean narrows() {
        return false;
    }

    @Override
    public Step.Read forRun(Demand demand) {
        PartRules.check(placement, options, listing, redoes(demand) || demand.redo() == Step.Store.Redo.ALL);
        boolean limited = options.limit().isPresent();
        boolean commits = options.commitEvery().isPresent();
        PartReading reading = reading(demand, true);
        Step.Read.Taking taking = new Step.Read.Taking(
                options.filter(),
                options.limit(),
                layout.updatedAt != Layout.NONE || (layout.merges && reading.mayCorrectEvents()),
                options.onBadRow() == OnBadRow.QUARANTINE,
                placement.isKeyed() && !limited && !layout.aggregates,
                (commits || (limited && reading.meetsTaken())) && !layout.aggregates,
                options.chunkSize());
        boolean inBulk = !limited && !commits && !options.prune() && !layout.merges && !state.hasQuarantine();
        return read(reading, Optional.empty(), taking, inBulk && !reading.meetsTaken());
    }

    /** Handing back an event that was taken would add it twice. */
    @Override
    public Step.Read forCaller(Demand demand) {
        boolean skipsEvents = !demand.fetch().equals(Fetch.ALL)
                && state.hasRows()
                && state.events().isPresent();
        return read(
                reading(demand, false),
                Optional.of(new Step.Read.Delta(Optional.empty(), state.isIndexedInOrder(placement)))
                        .filter(delta -> skipsEvents),
                Step.Read.Taking.plainly(options.filter(), options.limit(), false, options.chunkSize()),
                false);
    }

    @Override
    public OptionalLong watermarkSource() {
        return OptionalLong.empty();
    }

    @Override
    public long sourceId() {
        return source;
    }

    private PartReading reading(Demand demand, boolean runs) {
        boolean appends = !placement.isKeyed()
                && (runs ? options.write() == Write.INSERT : !demand.fetch().equals(Fetch.ALL));
        boolean prunes = runs && options.prune() && options.write() != Write.OVERWRITE && !layout.aggregates;
        List<TakenPart> gone = listing.taken().stream()
                .filter(part -> part.source() != source || !listing.parts().containsKey(part.name()))
                .toList();
        long terms = terms();
        List<PartReading.Pick> picks = new ArrayList<>();
        listing.parts().forEach((name, part) -> {
            boolean changed = !listing.unchanged().contains(name);
            Optional<TakenPart> taken = Optional.ofNullable(recorded.get(name))
                    .map(known -> known.with(doubt(known.doubt(), demand)))
                    .filter(known -> appends || ((!changed || layout.merges) && holds(known, demand)));
            boolean settled =
                    !changed && taken.filter(known -> known.isSettled(terms)).isPresent();
            picks.add(new PartReading.Pick(part, taken, changed, !settled || prunes));
        });
        if (layout.aggregates && (!gone.isEmpty() || picks.stream().anyMatch(PartReading.Pick::isRead))) {
            picks.replaceAll(pick -> new PartReading.Pick(pick.part(), Optional.empty(), pick.changed(), true));
        }
        boolean leavesStale = layout.aggregates && state.hasRows() && demand.redo() == Step.Store.Redo.NONE;
        return new PartReading(
                listing.source(),
                picks,
                recorded.keySet(),
                gone,
                terms,
                leavesStale ? TakenPart.Doubt.STALE : TakenPart.Doubt.NONE,
                appends,
                prunes,
                runs
                        && options.write() == Write.UPSERT
                        && picks.stream().anyMatch(pick -> pick.taken().isPresent()),
                !layout.aggregates,
                spanned());
    }

    /** Files that share their keys are most often apart in time. */
    private List<Integer> spanned() {
        int head = layout.head.size();
        return layout.aggregates ? List.of() : layout.headInputs.subList(head > layout.key.size() ? head - 1 : 0, head);
    }

    /** As it is once the logic has been registered. */
    private static TakenPart.Doubt doubt(TakenPart.Doubt before, Demand demand) {
        TakenPart.Doubt doubt = demand.outdates() ? before.atLeast(TakenPart.Doubt.STALE) : before;
        return demand.accepts() && doubt == TakenPart.Doubt.STALE ? TakenPart.Doubt.NONE : doubt;
    }

    /** Whether the rows that were taken from a part can stay as they are. A total is made again from all its events. */
    private boolean holds(TakenPart part, Demand demand) {
        if (demand.fetch().equals(Fetch.ALL) || demand.redo() == Step.Store.Redo.ALL) {
            return false;
        }
        return switch (part.doubt()) {
            case NONE -> !(redoes(demand) && layout.merges);
            case STALE -> !redoes(demand);
            // Reading it again would only find that its other keys are stored.
            case LACKING -> options.write() == Write.INSERT && !layout.merges;
        };
    }

    private static boolean redoes(Demand demand) {
        return demand.redo() == Step.Store.Redo.STALE && !demand.accepts();
    }

    private long terms() {
        String through = options.completeThrough().map(String::valueOf).orElse("");
        return options.filterNames().map(names -> Logic.number(names + through)).orElse(TakenPart.UNSETTLED);
    }

    private Step.Read read(
            PartReading reading, Optional<Step.Read.Delta> delta, Step.Read.Taking taking, boolean inBulk) {
        String name = listing.source().name();
        long read = reading.picks().stream().filter(PartReading.Pick::isRead).count();
        boolean whole = reading.picks().stream().allMatch(pick -> pick.taken().isEmpty());
        String rows = whole
                ? "every row of " + name
                : String.format(
                        Locale.ROOT,
                        "the rows not yet taken from %,d of the %,d parts of %s",
                        read,
                        reading.picks().size(),
                        name);
        // A source that is new to the table is as likely to hold a few of its keys as all of them.
        boolean sweeps = whole
                && (!recorded.isEmpty()
                        || !state.hasRows()
                        || layout.aggregates
                        || options.write() == Write.OVERWRITE
                        || options.fetch().equals(Fetch.ALL));
        return new Step.Read(
                reading,
                delta,
                taking,
                sweeps,
                sweeps && inBulk,
                reading.isIdle()
                        ? "Read nothing, as every part of " + name + " has been taken."
                        : taking.describe(rows));
    }
}
