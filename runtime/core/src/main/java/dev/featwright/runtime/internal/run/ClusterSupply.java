package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.cluster.Assignment;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.ClusterReading;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Format;
import dev.featwright.runtime.spi.Computation;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Has a cluster compute the rows. It all happens under the table's lock, so what the other machines see as committed is
 * what the run was planned on, however late or often they look.
 */
final class ClusterSupply implements Supply {

    private final Context context;
    private final Step.Read step;
    private final ClusterReading reading;

    /** The stage must commit, and the writer's session may not. */
    private @Nullable Session session;

    private @Nullable StageTable stage;

    ClusterSupply(Context context, Step.Read step, ClusterReading reading) {
        this.context = context;
        this.step = step;
        this.reading = reading;
    }

    @Override
    public <R> Feed computed(
            Job<R, ?, ?> job, Computation<R> computation, long stamp, Step.Read.Taking taking, boolean sharesSession) {
        Layout layout = job.definition().perRow().layout();
        Session own = openStage();
        Assignment.Delta delta = step.delta().map(wanted -> delta(own, wanted)).orElse(null);
        Assignment.Computing computing = new Assignment.Computing(stamp, taking.quarantines());
        return new StagedFeed(
                layout,
                taking,
                start(Sorter.leading(layout.inputs.size()), delta, computing, StagedFeed.format(layout)));
    }

    private Session openStage() {
        try {
            Session own = context.connector().open(context.request());
            session = own;
            ClusterRuns.requireOwnTransactions(own, reading.cluster());
            stage = StageTable.create(own, context.placement());
            return own;
        } catch (SQLException e) {
            throw Failure.of(Stage.DDL, "create a stage beside " + reading.table(), e);
        }
    }

    private Assignment.Delta delta(Session committed, Step.Read.Delta delta) {
        Placement placement = context.placement();
        return new Assignment.Delta(
                List.copyOf(context.layout().deltaKeyInputs()),
                delta.redone().map(Freshness::fresh).map(Set::copyOf).orElse(null),
                delta.indexedInOrder(),
                ClusterRuns.readBesideWriter(
                        committed, placement, () -> TakenEvents.outliveTheirKeys(committed, placement)));
    }

    @Override
    public BatchReader keys(Step.Prune prune) {
        Layout layout = context.layout();
        List<Integer> key = layout.identityInputs.subList(0, layout.key.size());
        StageReader<Batch> staged = start(key, null, null, new BatchFormat(layout.key));
        return BatchReader.of(staged::next, staged::close).map(Pruner::complete);
    }

    private <T> StageReader<T> start(
            List<Integer> inputs,
            Assignment.@Nullable Delta delta,
            Assignment.@Nullable Computing computing,
            Format<T> format) {
        StageTable table = Objects.requireNonNull(stage);
        Assignment assignment = new Assignment(
                context.placement().backend().dialect(),
                reading.table(),
                table.name().name(),
                List.copyOf(inputs),
                delta,
                computing,
                step.taking().chunkSize());
        return new StageReader<>(table, reading.cluster().start(assignment), format);
    }

    @Override
    public Tracker tracker() {
        return Tracker.NONE;
    }

    @Override
    @SuppressWarnings("try")
    public void close() {
        try (Session ignored = session) {
            if (stage != null) {
                stage.drop();
            }
        }
    }
}
