package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.db.KeyMatch;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A query beside the feature table. This decides how much of the choice of rows SQL can be trusted with. */
final class LocalSite implements QuerySite {

    /**
     * Some rows of the source.
     *
     * @param where the clauses that narrow the query
     * @param delta present where those leave more than is wanted
     */
    private record Rows(
            Wanted wanted, List<Template> where, Map<String, String> values, Optional<Step.Read.Delta> delta) {

        static Rows all(Wanted wanted) {
            return new Rows(wanted, List.of(), Map.of(), Optional.empty());
        }
    }

    private final Placement placement;
    private final Layout layout;
    private final TableState state;
    private final Sql given;
    private final SourceSql source;
    private final SourceQuery query;

    LocalSite(Placement placement, TableState state, Sql given, Reader.DescribedSource source) {
        this.placement = placement;
        this.layout = placement.layout();
        this.state = state;
        this.given = given;
        this.source = source.sql();
        this.query = new SourceQuery(placement, source);
    }

    @Override
    public boolean isOrdered() {
        return source.ordered();
    }

    @Override
    public String identity() {
        return SourceSql.essence(given.text(), placement.syntax())
                + Arrays.deepToString(given.parameters().toArray());
    }

    @Override
    public boolean isDeclared() {
        return placement.definition().source().map(Sql::of).equals(Optional.of(given));
    }

    @Override
    public Step.Read read(Wanted wanted, Order order, Step.Read.Taking taking, boolean mayOverlap) {
        Rows rows = wanted instanceof Wanted.Delta delta
                ? delta(delta, order)
                : wanted instanceof Wanted.AfterMaxKey ? afterMaxKey(wanted) : Rows.all(wanted);
        List<Template> byKey = order == Order.BY_KEY ? List.of(Template.ORDER_BY_SOURCE_KEY) : List.of();
        boolean onlyJoins = rows.where.equals(List.of(Template.WHERE_NEW));
        List<Template> clauses = new ArrayList<>(List.of(Template.FETCH));
        clauses.addAll(rows.where);
        clauses.addAll(byKey);
        if (onlyJoins
                && order == Order.ANY
                && !source.ordered()
                && placement.sql().has(Template.ORDER_FOR_JOIN)) {
            clauses.add(Template.ORDER_FOR_JOIN);
        }
        Map<String, String> values = new HashMap<>(rows.values);
        if (order == Order.GIVEN) {
            values.put(
                    "source", placement.backend().reader().keepingOrder(source).relation());
        }
        boolean whole = rows.where.isEmpty() && rows.delta.isEmpty();
        QueryReading reading = new QueryReading(
                query.select(query.allInputs(), clauses, values),
                query.select(layout.keyInputs(), List.of(Template.FETCH), Map.of()),
                query.cells(query.allInputs()),
                onlyJoins && rows.delta.isEmpty()
                        ? new ShortcutPlanner(placement, state, query)
                                .plan(inJava(Optional.empty()), byKey, ShortcutPlanner.fewAreLeft(taking, state))
                        : List.of(),
                whole && mayOverlap && order == Order.ANY ? presorted() : Optional.empty());
        return new Step.Read(
                reading, rows.delta, taking, whole, whole && mayOverlap, taking.describe(rows.wanted.describe(layout)));
    }

    /** A join does not keep the order of the user's query, so where that matters Java finds the new rows. */
    private Rows delta(Wanted.Delta wanted, Order order) {
        Optional<Freshness> redone = wanted.redone();
        List<Integer> compared = new ArrayList<>(layout.eventInputs);
        if (!layout.merges || redone.isPresent()) {
            compared.addAll(layout.headInputs);
        }
        KeyMatch match = order == Order.GIVEN ? KeyMatch.NONE : query.worstMatch(compared);
        Optional<Step.Read.Delta> inJava = match == KeyMatch.EXACT ? Optional.empty() : Optional.of(inJava(redone));
        Wanted everyNewRow = new Wanted.Delta(redone, OptionalLong.empty());
        if (match == KeyMatch.NONE) {
            return new Rows(everyNewRow, List.of(), Map.of(), inJava);
        } else if (redone.isPresent()) {
            return new Rows(
                    wanted, List.of(Template.WHERE_NEW_OR_STALE), redone.get().placeholder(), inJava);
        } else if (wanted.since().isEmpty() || query.worstMatch(List.of(layout.clockInput())) == KeyMatch.NONE) {
            return new Rows(everyNewRow, List.of(Template.WHERE_NEW), Map.of(), inJava);
        }
        String since = Watermarks.format(
                layout.clock.orElseThrow().type(), wanted.since().getAsLong());
        return new Rows(
                wanted, List.of(Template.WHERE_NEW, Template.AND_SINCE_WATERMARK), Map.of("since", since), inJava);
    }

    private Rows afterMaxKey(Wanted wanted) {
        KeyMatch match = query.worstMatch(layout.identityInputs);
        if (match == KeyMatch.NONE) {
            Reader.SourceColumn column = query.column(layout.identityInputs.get(0));
            throw new Failure(
                    Stage.PLAN,
                    "Fetch.AFTER_MAX_KEY cannot compare the source's column \"" + column.label() + "\", which is "
                            + column.typeName() + ", with the stored key. Cast it in the query, or use Fetch.DELTA.");
        }
        if (!state.hasRows()) {
            return Rows.all(Wanted.All.INTO_EMPTY_TABLE);
        }
        return new Rows(
                wanted,
                List.of(Template.WHERE_AFTER_MAX_KEY),
                Map.of(),
                match == KeyMatch.EXACT ? Optional.empty() : Optional.of(inJava(Optional.empty())));
    }

    private Step.Read.Delta inJava(Optional<Freshness> redone) {
        return new Step.Read.Delta(redone, state.isIndexedInOrder(placement));
    }

    /** A source with {@code updatedAt} nearly always has an index on its key. One of events seldom has. */
    private Optional<Shortcut.OnIntegers> presorted() {
        if (layout.updatedAt == Layout.NONE
                || layout.identity.size() > 1
                || !layout.identity.column(0).type().isWhole()) {
            return Optional.empty();
        }
        Template order =
                placement.sql().has(Template.ORDER_FOR_JOIN) ? Template.ORDER_FOR_JOIN : Template.ORDER_BY_SOURCE_KEY;
        return Optional.of(new Shortcut.OnIntegers(
                query.integerKey(layout.identityInputs.get(0)),
                query.select(query.allInputs(), List.of(Template.FETCH, order), Map.of())));
    }
}
