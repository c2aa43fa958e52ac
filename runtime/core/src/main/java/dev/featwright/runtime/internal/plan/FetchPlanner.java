package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.KeyMatch;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Decides which source rows to read, and how much of that choice SQL can be trusted with. */
public final class FetchPlanner {

    private final Target target;
    private final Options options;
    private final SourceSql source;
    private final List<SourceFit.Match> matches;
    private final List<SourceFit.Match> key;
    private final boolean orderMatters;

    private FetchPlanner(Target target, Options options, Reader.DescribedSource source, boolean callerSeesOrder) {
        this.target = target;
        this.options = options;
        this.source = source.sql();
        this.matches = SourceFit.match(target, source.columns());
        this.key = Decoder.keyInputs(target.definition()).stream()
                .map(matches::get)
                .toList();
        this.orderMatters = callerSeesOrder || options.limit().isPresent() || key.isEmpty();
    }

    public static Step.Read plan(
            Target target, Options options, TableState state, Reader.DescribedSource source, boolean callerSeesOrder) {
        FetchPlanner planner = new FetchPlanner(target, options, source, callerSeesOrder);
        if (options.fetch().equals(Fetch.AFTER_MAX_KEY)) {
            return planner.afterMaxKey(state.hasRows());
        } else if (options.write() == Write.OVERWRITE && !callerSeesOrder) {
            return planner.whole("Write.OVERWRITE needs them all");
        } else if (options.fetch().equals(Fetch.ALL)) {
            return planner.whole("Fetch.ALL says");
        } else if (target.keyWidth() == 0) {
            return planner.whole("there is no key to tell which are new");
        }
        return state.hasRows() ? planner.missing() : planner.whole("none is stored yet");
    }

    private Step.Read whole(String why) {
        return read(List.of(), ordersByKey(), false, options.limit().isEmpty(), "every source row, as " + why);
    }

    /** A join does not keep the order of the user's query, so where that matters Java finds the missing keys. */
    private Step.Read missing() {
        boolean joins = keyMatch() != KeyMatch.NONE && !(orderMatters && source.ordered());
        return read(
                joins ? List.of(Template.WHERE_MISSING) : List.of(),
                ordersByKey(),
                !joins || keyMatch() != KeyMatch.EXACT,
                false,
                "the source rows whose key is not stored");
    }

    /** With a limit, any order but the key's would leave smaller keys behind for good. */
    private Step.Read afterMaxKey(boolean hasRows) {
        if (!target.sql().has(Template.WHERE_AFTER_MAX_KEY)) {
            throw new Failure(
                    Stage.PLAN,
                    "Fetch.AFTER_MAX_KEY needs a key of one integer, text, UUID, date or time column, which "
                            + target.rowName() + " does not have. Use Fetch.DELTA.");
        }
        if (keyMatch() == KeyMatch.NONE) {
            Reader.SourceColumn column = key.get(0).column();
            throw new Failure(
                    Stage.PLAN,
                    "Fetch.AFTER_MAX_KEY cannot compare the source's column \"" + column.label() + "\", which is "
                            + column.typeName() + ", with the stored key. Cast it in the query, or use Fetch.DELTA.");
        }
        if (!hasRows) {
            return read(
                    List.of(),
                    orderMatters,
                    false,
                    options.limit().isEmpty(),
                    "every source row, as none is stored yet");
        }
        return read(
                List.of(Template.WHERE_AFTER_MAX_KEY),
                orderMatters,
                keyMatch() != KeyMatch.EXACT,
                false,
                "the source rows past the greatest stored key");
    }

    private boolean ordersByKey() {
        return orderMatters && !source.ordered() && !key.isEmpty();
    }

    private KeyMatch keyMatch() {
        return key.stream()
                .map(match -> match.input().match())
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    private Step.Read read(List<Template> where, boolean byKey, boolean dropStored, boolean overlap, String rows) {
        List<Template> clauses = new ArrayList<>(List.of(Template.FETCH));
        clauses.addAll(where);
        if (byKey) {
            clauses.add(Template.ORDER_BY_SOURCE_KEY);
        }
        Map<String, String> values = new HashMap<>();
        values.put(
                "source",
                (orderMatters && !byKey ? target.backend().reader().keepingOrder(source) : source).relation());
        values.put(
                "inputs",
                matches.stream().map(match -> match.input().expression()).collect(Collectors.joining(", ")));
        for (int i = 0; i < key.size(); i++) {
            values.put(
                    "s." + target.definition().key().column(i).name(),
                    key.get(i).column().reference());
        }
        String limit =
                options.limit().isPresent() ? ", up to " + options.limit().getAsLong() : "";
        return new Step.Read(
                new Sql(target.sql().get(clauses, values), source.parameters()),
                matches.stream().map(match -> match.input().cell()).toList(),
                dropStored,
                options.filter(),
                options.limit(),
                options.chunkSize(),
                overlap,
                "Compute " + rows + limit + ".");
    }
}
