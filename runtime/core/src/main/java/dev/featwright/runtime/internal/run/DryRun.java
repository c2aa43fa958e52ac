package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Plan;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.Selection;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.fetch.Findings;
import dev.featwright.runtime.internal.fetch.Intake;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.internal.stored.RangeLookup;
import dev.featwright.runtime.spi.Computation;
import dev.featwright.runtime.spi.RowReader;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a {@link Plan} from the steps that a run would take. It counts their rows, and computes only the first few. */
public final class DryRun<R, F> {

    private static final int PREVIEW_ROWS = 5;

    private final FeatureSetDefinition<R, F, ?> definition;
    private final Computation<R> computation;
    private final Load.Opener feed;
    private final Context context;
    private final TableState state;
    private final List<Step> steps;
    private final Step.Read read;
    private final Step.Store store;
    private final Intake intake;
    private final StoredRows preview;
    private long rowsToCompute;
    private long newRows;
    private Optional<String> firstBadRow = Optional.empty();

    private DryRun(Job<R, F, ?> job, Computation<R> computation, Findings found) {
        this.definition = job.definition();
        this.computation = computation;
        this.feed = new SourceFeed(new Workload<>(job, computation));
        this.context = found.context();
        this.state = found.state();
        this.steps = found.planRun();
        this.read = Step.only(Step.Read.class, steps);
        this.store = Step.only(Step.Store.class, steps);
        this.intake = Intake.of(context, read);
        this.preview = new StoredRows(definition.layout(), Stamps.UNKNOWN, PREVIEW_ROWS);
    }

    public static <R, F> Plan<F> plan(Job<R, F, ?> job, Computation<R> computation) {
        return Context.rehearse(job, context -> {
            DryRun<R, F> dryRun = new DryRun<>(job, computation, Findings.of(context, job.options()));
            try (Intake intake = dryRun.intake) {
                intake.requireRepeatable();
                return dryRun.plan(job.options());
            }
        });
    }

    private Plan<F> plan(Options options) throws SQLException {
        Placement placement = context.placement();
        Optional<Step.Refuse> refused = Step.first(Step.Refuse.class, steps);
        List<String> additions =
                Step.additionsOf(steps).stream().map(Step.Alter::sql).toList();

        Step.Register register = Step.only(Step.Register.class, steps);
        // Of all refusals, only DDL that waits to be applied leaves the rest of the plan standing.
        boolean stands = refused.isEmpty() || !additions.isEmpty();
        Optional<String> fault =
                !stands ? Optional.empty() : placement.layout().aggregates ? countAggregated() : count();
        long storedRows = state.hasRows() ? Inspector.countRows(context.session(), placement.table()) : 0;
        long staleRows = 0;
        if (stands && register.books().standing().mayHaveStaleRows()) {
            boolean stamped = state.hasColumns(placement.layout().stamps, placement.syntax());
            staleRows = stamped
                    ? Inspector.countStale(context.session(), placement.table(), store.freshness())
                    : store.freshness().isStale(Stamps.UNKNOWN) ? storedRows : 0;
        }
        Batch computed = preview.batch();
        return new Plan<>(
                options.table(),
                placement.backend().dialect(),
                stands ? sentences(options.targets()) : List.of(),
                refused.map(Step.Refuse::reason).or(() -> fault.map(Secrets::redactIfLogin)),
                Step.script(refused.map(Step.Refuse::remedy).orElse(additions)),
                register.changedFeatures(),
                storedRows,
                staleRows,
                rowsToCompute,
                newRows,
                statements(),
                IntStream.range(0, computed.size())
                        .mapToObj(Decoder.features(definition, computed, RowReader.Gaps.NONE))
                        .toList());
    }

    private List<String> sentences(List<Target> targets) {
        Stream<String> ofRun = steps.stream()
                .filter(step -> !(step instanceof Step.Refuse))
                .map(Step::describe)
                .filter(text -> !text.isEmpty());
        return Stream.concat(ofRun, targets.stream().map(target -> "Deliver to " + target.name() + "."))
                .toList();
    }

    private List<String> statements() {
        TableSql sql = context.placement().sql();
        List<String> statements = new ArrayList<>(read.from().statements());
        if (store.write() == Write.OVERWRITE) {
            statements.add(sql.get(StandardSql.DELETE_ALL).text());
        }
        statements.add(sql.get(Template.INSERT));
        if (store.write() == Write.UPSERT && state.hasRows()) {
            statements.add(sql.get(Template.UPDATE));
        }
        Step.first(Step.Prune.class, steps).ifPresent(prune -> statements.add(sql.get(Template.DELETE)));
        return statements.stream().map(Secrets::redactIfLogin).toList();
    }

    /** Gives the first fault that the rows would stop a run with. */
    private Optional<String> count() throws SQLException {
        Layout layout = context.layout();
        Selection selection = new Selection(layout, read.taking());
        boolean hasKeys = state.hasRows() && context.placement().isKeyed();
        RangeLookup stored = storedKeys();
        try (BatchReader batches = intake.forRun(hasKeys || read.taking().checksKeysFirst())) {
            boolean more = true;
            for (Batch batch = batches.next(); batch != null && more; batch = batches.next()) {
                more = count(
                        batch,
                        selection,
                        hasKeys ? isStored(stored, Keys.at(batch, layout.identityInputs)) : row -> false);
            }
        } catch (BadRow e) {
            noteBad(e);
        }
        if (firstBadRow.isPresent()) {
            return firstBadRow;
        }
        boolean pruneRefuses = Step.first(Step.Prune.class, steps)
                .filter(prune -> prune.refuseEmpty() && hasNoKeys())
                .isPresent();
        if (pruneRefuses || (store.refuseEmpty() && rowsToCompute == 0)) {
            return Optional.of("The source is empty, and allowEmptySource(true) was not given.");
        }
        return store.write() == Write.INSERT && newRows < rowsToCompute
                ? Optional.of("Some of the keys are already stored, and Write.INSERT only adds rows.")
                : Optional.empty();
    }

    private boolean hasNoKeys() {
        try (BatchReader keys = intake.keys()) {
            return keys.next() == null;
        }
    }

    /** Only its facts show how many rows an entity has, so they are all aggregated. */
    private Optional<String> countAggregated() throws SQLException {
        Layout layout = context.layout();
        RangeLookup stored = storedKeys();
        try (Feed rows = feed.open(context, withoutMissingDigests(), Optional.of(intake), true)) {
            for (Chunk chunk = rows.next(); chunk != null; chunk = rows.next()) {
                Batch good = Stamps.withoutPlaceholders(layout, chunk.rows());
                IntPredicate isStored =
                        state.hasRows() ? isStored(stored, Keys.leading(good, layout.identity.size())) : row -> false;
                rowsToCompute += good.size();
                newRows += IntStream.range(0, good.size())
                        .filter(isStored.negate())
                        .count();
                preview.batch()
                        .addRows(
                                good,
                                0,
                                Math.min(
                                        good.size(),
                                        PREVIEW_ROWS - preview.batch().size()));
            }
            return Optional.empty();
        } catch (Failure e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    /** A run would add the table of digests first, and find it empty. */
    private List<Step> withoutMissingDigests() {
        boolean exists = state.other(
                        context.placement().facts().orElseThrow().entities().table())
                .isPresent();
        return steps.stream()
                .map(step -> step instanceof Step.Aggregate all && !exists
                        ? new Step.Aggregate(true, all.refuseEmpty(), all.completeThrough(), all.chunkSize())
                        : step)
                .toList();
    }

    private RangeLookup storedKeys() {
        Table table = context.placement().table();
        return new RangeLookup(
                context.session(),
                table,
                Template.SELECT_KEYS,
                table.key(),
                state.isIndexedInOrder(context.placement()));
    }

    private static IntPredicate isStored(RangeLookup stored, Keys keys) throws SQLException {
        int[] matches = stored.read(keys).matches(keys);
        return row -> matches[row] != KeyIndex.ABSENT;
    }

    /** Says whether the limit leaves room for more. */
    private boolean count(Batch batch, Selection selection, IntPredicate isStored) {
        IntFunction<R> rows = Decoder.rows(definition, batch);
        for (int row = 0; row < batch.size(); row++) {
            if (selection.endsBefore(batch, row)) {
                return false;
            }
            try {
                R value = rows.apply(row);
                if (selection.passes(value, batch, row)) {
                    if (preview.batch().size() < PREVIEW_ROWS) {
                        preview.add(value, computation, batch, row);
                    }
                    selection.count(batch, row);
                    rowsToCompute++;
                    newRows += isStored.test(row) ? 0 : 1;
                }
            } catch (BadRow e) {
                if (!read.taking().quarantines()) {
                    noteBad(intake.tracker().rejected(e, batch, row));
                }
            }
        }
        return true;
    }

    private void noteBad(BadRow fault) {
        firstBadRow = firstBadRow.or(() -> Optional.ofNullable(fault.getMessage()));
    }
}
