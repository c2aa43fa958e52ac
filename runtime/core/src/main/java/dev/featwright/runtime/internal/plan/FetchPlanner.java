package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.books.Logic;
import dev.featwright.runtime.internal.db.KeyMatch;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides which source rows to read, and how much of that choice SQL can be trusted with. */
final class FetchPlanner {

    /**
     * Some rows of the source.
     *
     * @param where the clauses that narrow the query
     * @param delta present where those leave more than is wanted
     * @param inKeyOrder whether the user's own ORDER BY must give way
     */
    private record Rows(
            List<Template> where,
            Map<String, String> values,
            Optional<Step.Read.Delta> delta,
            boolean inKeyOrder,
            String describe) {

        static Rows all(String why, boolean inKeyOrder) {
            return new Rows(List.of(), Map.of(), Optional.empty(), inKeyOrder, "every source row" + why);
        }
    }

    private final Target target;
    private final Layout layout;
    private final Options options;
    private final TableState state;
    private final SourceSql source;
    private final List<SourceFit.Match> matches;

    FetchPlanner(Target target, Options options, TableState state, Reader.DescribedSource source) {
        this.target = target;
        this.layout = target.layout();
        this.options = options;
        this.state = state;
        this.source = source.sql();
        this.matches = SourceFit.match(target, source.columns());
    }

    static boolean usesWatermark(Fetch fetch) {
        return fetch.lookbackTime().isPresent() || fetch.lookbackCount().isPresent();
    }

    Step.Read forRun(Fetch fetch, Step.Store.Redo redo, Freshness freshness) {
        // Rows that are brought together by key are sorted in Java.
        boolean ordered = (options.limit().isPresent() && !layout.groups()) || !target.isKeyed();
        Rows rows = rows(fetch, Optional.of(freshness).filter(fresh -> redo == Step.Store.Redo.STALE), ordered);
        Step.Read.Taking taking = new Step.Read.Taking(
                options.filter(),
                options.limit(),
                // Where keys must be unique, finishing the key at hand finds a repeat that the limit would hide.
                layout.merges ? redo != Step.Store.Redo.NONE : target.isKeyed(),
                options.onBadRow() == OnBadRow.QUARANTINE,
                options.commitEvery().isPresent(),
                options.chunkSize());
        // On SQLite a writer that commits or deletes in bulk shuts the reader out.
        boolean writesOnlyRows =
                !options.prune() && options.commitEvery().isEmpty() && !layout.merges && !state.hasQuarantine();
        boolean whole =
                rows.where.isEmpty() && rows.delta.isEmpty() && options.limit().isEmpty();
        return read(rows, ordered, taking, whole && writesOnlyRows);
    }

    Step.Read forCaller(Fetch fetch, Optional<Freshness> redone) {
        return read(rows(fetch, redone, true), true, taking(options.filter(), options.limit()), false);
    }

    /** Tells these rows from others that feed the same table. Of a filter, only its presence can be known. */
    long watermarkSource() {
        return Logic.number(sourceText() + options.filter().isPresent());
    }

    /** The declared source stays the same source when its text is edited, so its bad rows are still tried and let go. */
    long quarantineSource() {
        return options.source().equals(target.definition().source().map(Sql::of)) ? 0 : Logic.number(sourceText());
    }

    private String sourceText() {
        Sql given = options.source().orElseThrow();
        return SourceSql.essence(given.text(), target.syntax())
                + Arrays.deepToString(given.parameters().toArray());
    }

    Step.Read everyRow() {
        return read(Rows.all("", false), false, taking(Optional.empty(), OptionalLong.empty()), false);
    }

    private Step.Read.Taking taking(Optional<Predicate<Object>> filter, OptionalLong limit) {
        return new Step.Read.Taking(filter, limit, false, false, false, options.chunkSize());
    }

    private Rows rows(Fetch fetch, Optional<Freshness> redone, boolean ordered) {
        if (fetch.equals(Fetch.AFTER_MAX_KEY)) {
            return afterMaxKey();
        } else if (fetch.equals(Fetch.ALL) || !target.isKeyed()) {
            return Rows.all("", false);
        } else if (!state.hasRows()) {
            return Rows.all(", as none is stored yet", options.fetch().equals(Fetch.AFTER_MAX_KEY));
        }
        boolean needsStamps = redone.isPresent() || layout.updatedAt != Layout.NONE;
        if ((needsStamps && !state.hasColumns(layout.stamps, target.syntax()))
                || (layout.merges && state.events().isEmpty())) {
            return Rows.all(", as nothing says which are current", false);
        }
        return delta(fetch, redone, ordered);
    }

    /** A join does not keep the order of the user's query, so where that matters Java finds the new rows. */
    private Rows delta(Fetch fetch, Optional<Freshness> redone, boolean ordered) {
        boolean inKeyOrder = options.fetch().equals(Fetch.AFTER_MAX_KEY);
        List<Integer> compared = new ArrayList<>(layout.eventInputs);
        if (!layout.merges || redone.isPresent()) {
            compared.addAll(layout.headInputs);
        }
        KeyMatch match = ordered && source.ordered() && !inKeyOrder ? KeyMatch.NONE : worstMatch(compared);
        List<Template> where = new ArrayList<>();
        Map<String, String> values = new HashMap<>(target.eventsPlaceholder());
        String describe = layout.merges
                ? "the events that have not been taken"
                : layout.groups() ? "the rows that are new or edited" : "the rows whose key is not stored";
        if (match != KeyMatch.NONE) {
            where.add(redone.isPresent() ? Template.WHERE_NEW_OR_STALE : Template.WHERE_NEW);
            redone.ifPresent(freshness -> values.putAll(freshness.placeholder()));
            Optional<String> since = redone.isPresent() ? Optional.empty() : since(fetch);
            if (since.isPresent()) {
                where.add(Template.AND_SINCE_WATERMARK);
                values.put("since", since.get());
                describe += ", from " + since.get() + " on";
            }
        }
        Optional<Step.Read.Delta> inJava =
                match == KeyMatch.EXACT ? Optional.empty() : Optional.of(new Step.Read.Delta(redone));
        return new Rows(
                where, values, inJava, inKeyOrder, describe + (redone.isPresent() ? ", and those of stale keys" : ""));
    }

    /** The watermark less the lookback, as SQL spells it. */
    private Optional<String> since(Fetch fetch) {
        Column clock = layout.clock.filter(column -> usesWatermark(fetch)).orElse(null);
        if (clock == null || worstMatch(List.of(layout.inputs.names().indexOf(clock.name()))) == KeyMatch.NONE) {
            return Optional.empty();
        }
        return state.books()
                .watermark()
                .filter(mark -> mark.column().equals(Watermarks.label(clock, watermarkSource())))
                .flatMap(mark -> Watermarks.since(clock, mark.value(), fetch));
    }

    /** With a limit, any order but the key's would leave smaller keys behind for good. */
    private Rows afterMaxKey() {
        KeyMatch match = worstMatch(layout.identityInputs);
        if (match == KeyMatch.NONE) {
            Reader.SourceColumn column =
                    matches.get(layout.identityInputs.get(0)).column();
            throw new Failure(
                    Stage.PLAN,
                    "Fetch.AFTER_MAX_KEY cannot compare the source's column \"" + column.label() + "\", which is "
                            + column.typeName() + ", with the stored key. Cast it in the query, or use Fetch.DELTA.");
        }
        if (!state.hasRows()) {
            return Rows.all(", as none is stored yet", true);
        }
        return new Rows(
                List.of(Template.WHERE_AFTER_MAX_KEY),
                Map.of(),
                match == KeyMatch.EXACT ? Optional.empty() : Optional.of(new Step.Read.Delta(Optional.empty())),
                true,
                "the rows past the greatest stored key");
    }

    private KeyMatch worstMatch(List<Integer> inputs) {
        return inputs.stream()
                .map(input -> matches.get(input).input().match())
                .min(Comparator.naturalOrder())
                .orElse(KeyMatch.NONE);
    }

    private Step.Read read(Rows rows, boolean ordered, Step.Read.Taking taking, boolean overlap) {
        boolean byKey = ordered && target.isKeyed() && (rows.inKeyOrder || !source.ordered());
        List<Template> clauses = new ArrayList<>(List.of(Template.FETCH));
        clauses.addAll(rows.where);
        if (byKey) {
            clauses.add(Template.ORDER_BY_SOURCE_KEY);
        }
        Map<String, String> values = new HashMap<>(rows.values);
        values.put("source", (ordered && !byKey ? target.backend().reader().keepingOrder(source) : source).relation());
        values.put(
                "inputs",
                matches.stream().map(match -> match.input().expression()).collect(Collectors.joining(", ")));
        for (int input = 0; input < matches.size(); input++) {
            values.put(
                    "s." + layout.inputs.column(input).name(),
                    matches.get(input).column().reference());
        }
        String limit = taking.limit().isPresent() ? ", up to " + taking.limit().getAsLong() : "";
        return new Step.Read(
                new Sql(target.sql().get(clauses, values), source.parameters()),
                matches.stream().map(match -> match.input().cell()).toList(),
                rows.delta,
                taking,
                overlap,
                "Compute " + rows.describe + limit + ".");
    }
}
