package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.remote.RemoteQuery;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** Decides which rows of a query to read. */
public final class QueryPlanner implements FetchPlanner {

    private final Placement placement;
    private final Layout layout;
    private final Options options;
    private final TableState state;
    private final QuerySite site;

    private QueryPlanner(Placement placement, Options options, TableState state, QuerySite site) {
        this.placement = placement;
        this.layout = placement.layout();
        this.options = options;
        this.state = state;
        this.site = site;
    }

    public static Factory local(Sql given, Reader.DescribedSource source) {
        return (placement, options, state) ->
                new QueryPlanner(placement, options, state, new LocalSite(placement, state, given, source));
    }

    public static Factory remote(RemoteQuery.Surveyed source) {
        return (placement, options, state) ->
                new QueryPlanner(placement, options, state, new RemoteSite(placement, state, source));
    }

    public static Factory on(Origin.OnCluster cluster) {
        return (placement, options, state) ->
                new QueryPlanner(placement, options, state, new ClusterSite(placement, options, state, cluster));
    }

    static boolean usesWatermark(Fetch fetch) {
        return fetch.lookbackTime().isPresent() || fetch.lookbackCount().isPresent();
    }

    @Override
    public boolean narrows() {
        return true;
    }

    @Override
    public Step.Read forRun(Demand demand) {
        if (layout.aggregates) {
            return everyFact();
        }
        // Rows that are brought together by key are sorted in Java.
        boolean ordered = (options.limit().isPresent() && !layout.groups()) || !placement.isKeyed();
        Step.Read.Taking taking = new Step.Read.Taking(
                options.filter(),
                options.limit(),
                // Where keys must be unique, finishing the key at hand finds a repeat that the limit would hide.
                layout.merges ? demand.redo() != Step.Store.Redo.NONE : placement.isKeyed(),
                options.onBadRow() == OnBadRow.QUARANTINE,
                !ordered && !site.isOrdered(),
                options.commitEvery().isPresent(),
                options.chunkSize());
        // On SQLite a writer that commits or deletes in bulk shuts the reader out.
        boolean writesOnlyRows =
                !options.prune() && options.commitEvery().isEmpty() && !layout.merges && !state.hasQuarantine();
        return site.read(
                wanted(demand),
                order(ordered),
                taking,
                writesOnlyRows && options.limit().isEmpty());
    }

    /** Only a digest of all its facts shows whether an entity has changed. */
    private Step.Read everyFact() {
        Step.Read.Taking taking = Step.Read.Taking.plainly(
                options.filter(), OptionalLong.empty(), options.onBadRow() == OnBadRow.QUARANTINE, options.chunkSize());
        return site.read(
                new Wanted.All(""),
                QuerySite.Order.ANY,
                taking,
                options.commitEvery().isEmpty() && !state.hasQuarantine());
    }

    /** Facts have no key of their own to be ordered by. */
    @Override
    public Step.Read forCaller(Demand demand) {
        return site.read(wanted(demand), order(!layout.aggregates), taking(options.filter(), options.limit()), false);
    }

    /** A filter without a name may be another one next time, which wants the rows that this one skipped. */
    @Override
    public OptionalLong watermarkSource() {
        return options.filterNames().filter(names -> site.keepsWatermark()).stream()
                .mapToLong(
                        names -> Logic.number(site.identity() + options.filter().isPresent() + names))
                .findFirst();
    }

    /** The declared source stays the same source when its text is edited, so its bad rows are still tried and let go. */
    @Override
    public long sourceId() {
        return site.isDeclared() ? 0 : Logic.number(site.identity());
    }

    private Step.Read.Taking taking(Optional<Predicate<Object>> filter, OptionalLong limit) {
        return Step.Read.Taking.plainly(filter, limit, false, options.chunkSize());
    }

    /** Past the greatest key, a limit in any order but the key's would leave smaller keys behind for good. */
    private QuerySite.Order order(boolean matters) {
        if (!matters) {
            return QuerySite.Order.ANY;
        }
        return placement.isKeyed() && (!site.isOrdered() || options.fetch().equals(Fetch.AFTER_MAX_KEY))
                ? QuerySite.Order.BY_KEY
                : QuerySite.Order.GIVEN;
    }

    private Wanted wanted(Demand demand) {
        Fetch fetch = demand.fetch();
        Optional<Freshness> redone = demand.redone();
        if (fetch.equals(Fetch.AFTER_MAX_KEY)) {
            return new Wanted.AfterMaxKey();
        } else if (fetch.equals(Fetch.ALL) || !placement.isKeyed()) {
            return new Wanted.All("");
        } else if (!state.hasRows()) {
            return Wanted.All.INTO_EMPTY_TABLE;
        }
        boolean needsStamps = redone.isPresent() || layout.updatedAt != Layout.NONE;
        if ((needsStamps && !state.hasColumns(layout.stamps, placement.syntax()))
                || (layout.merges && state.events().isEmpty())) {
            return new Wanted.All(", as nothing says which are current");
        }
        if (redone.filter(this::findsEveryRowStale).isPresent()) {
            return new Wanted.All(", as every stored row is stale");
        }
        return new Wanted.Delta(redone, redone.isEmpty() && usesWatermark(fetch) ? since(fetch) : OptionalLong.empty());
    }

    /** Whether no logic that counts as current has ever written. A row that is older than its stored one stays out. */
    private boolean findsEveryRowStale(Freshness freshness) {
        return layout.updatedAt == Layout.NONE
                && freshness.acceptsNoOther()
                && !state.books().known().containsKey(freshness.stamp());
    }

    private OptionalLong since(Fetch fetch) {
        OptionalLong source = watermarkSource();
        return layout.clock
                .filter(clock -> source.isPresent())
                .flatMap(clock -> state.books()
                        .watermark()
                        .filter(mark -> mark.column().equals(Watermarks.label(clock, source.getAsLong())))
                        .map(mark -> Watermarks.since(clock, mark.value(), fetch)))
                .orElse(OptionalLong.empty());
    }
}
