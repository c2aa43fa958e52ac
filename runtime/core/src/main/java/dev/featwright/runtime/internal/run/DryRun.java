package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Plan;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Computation;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Makes a {@link Plan} from the steps that a run would take. It counts their rows, and computes only the first few. */
public final class DryRun<R, F> {

    private static final int PREVIEW_ROWS = 5;

    private final FeatureSetDefinition<R, F, ?> definition;
    private final Computation<R> computation;
    private final Context context;
    private final StoredRows preview;
    private long rowsToCompute;
    private long newRows;

    private DryRun(FeatureSetDefinition<R, F, ?> definition, Computation<R> computation, Context context) {
        this.definition = definition;
        this.computation = computation;
        this.context = context;
        this.preview = new StoredRows(definition, PREVIEW_ROWS);
    }

    public static <R, F> Plan<F> plan(Job<R, F, ?> job, Computation<R> computation) {
        return Context.rehearse(
                job, context -> new DryRun<>(job.definition(), computation, context).plan(job.options()));
    }

    private Plan<F> plan(Options options) throws SQLException {
        Target target = context.target();
        Inspector.Findings found = Inspector.tableAndSource(context, options.source());
        TableState state = found.state();
        List<Step> steps = Planner.run(target, options, state, found.source());
        Optional<Step.Refuse> refused =
                Planner.ofType(Step.Refuse.class, steps).stream().findFirst();
        List<String> additions = Planner.ofType(Step.Alter.class, steps).stream()
                .map(Step.Alter::sql)
                .toList();
        Step.Read read = Planner.ofType(Step.Read.class, steps).get(0);
        Step.Store store = Planner.ofType(Step.Store.class, steps).get(0);

        Optional<String> refusal = refused.map(Step.Refuse::reason);
        // The keys of a table that does not fit cannot be read.
        if (refused.isEmpty() || !additions.isEmpty()) {
            Optional<String> fault = count(read, store, state.hasRows() && target.keyWidth() > 0);
            refusal = refusal.or(() -> fault);
        }
        Batch computed = preview.batch();
        return new Plan<>(
                options.table(),
                target.backend().dialect(),
                steps.stream()
                        .filter(step -> !(step instanceof Step.Refuse))
                        .map(Step::describe)
                        .toList(),
                refusal,
                Step.script(refused.map(Step.Refuse::remedy).orElse(additions)),
                Planner.changedFeatures(steps, state),
                state.hasRows() ? Inspector.countRows(context.session(), target) : 0,
                rowsToCompute,
                newRows,
                statements(read, store, state),
                IntStream.range(0, computed.size())
                        .mapToObj(Decoder.features(definition, computed))
                        .toList());
    }

    private List<String> statements(Step.Read read, Step.Store store, TableState state) {
        TableSql sql = context.target().sql();
        List<String> statements = new ArrayList<>(List.of(read.query().text()));
        if (store.write() == Write.OVERWRITE) {
            statements.add(sql.get(StandardSql.DELETE_ALL).text());
        }
        statements.add(sql.get(Template.INSERT));
        if (store.write() == Write.UPSERT && state.hasRows()) {
            statements.add(sql.get(Template.UPSERT));
        }
        return statements;
    }

    /** Gives the first fault that the rows would stop a run with. */
    private Optional<String> count(Step.Read read, Step.Store store, boolean hasKeys) {
        Selection<R> selection = new Selection<>(definition, read);
        List<Integer> key = Decoder.keyInputs(definition);
        BatchReader source = SourceReader.open(context, read);
        try (BatchReader batches = hasKeys ? Spool.drain(source, definition.inputs()) : source) {
            for (Batch batch = batches.next(); batch != null && !selection.isFull(); batch = batches.next()) {
                count(batch, selection, hasKeys ? SourceReader.isStored(context, Keys.at(batch, key)) : row -> false);
            }
        } catch (BadRow e) {
            return Optional.ofNullable(e.getMessage());
        }
        if (store.refuseEmpty() && rowsToCompute == 0) {
            return Optional.of("The source is empty, and allowEmptySource(true) was not given.");
        }
        return store.write() == Write.INSERT && newRows < rowsToCompute
                ? Optional.of("Some of the keys are already stored, and Write.INSERT only adds rows.")
                : Optional.empty();
    }

    private void count(Batch batch, Selection<R> selection, IntPredicate isStored) {
        IntFunction<R> rows = Decoder.rows(definition, batch);
        for (int row = 0; row < batch.size() && !selection.isFull(); row++) {
            R value = rows.apply(row);
            if (selection.takes(value, batch, row)) {
                rowsToCompute++;
                newRows += isStored.test(row) ? 0 : 1;
                if (preview.size() < PREVIEW_ROWS) {
                    preview.add(value, computation, index -> Decoder.identify(definition, batch, index), row);
                }
            }
        }
    }
}
