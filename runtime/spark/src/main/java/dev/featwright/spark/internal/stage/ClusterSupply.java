package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.fetch.Supply;
import dev.featwright.runtime.internal.fetch.Survey;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.ClusterReading;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.run.Runs;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Format;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Has a cluster compute the rows. It all happens under the table's lock, so what the other machines see as committed is
 * what the run was planned on, however late or often they look.
 */
public final class ClusterSupply implements Supply {

    private static final String NAME = "Spark";

    private final Context context;
    private final Step.Read step;
    private final Cluster cluster;
    private final String table;

    /** The stage must commit, and the writer's session may not. */
    private @Nullable Session session;

    private @Nullable StageTable stage;

    private ClusterSupply(Context context, Step.Read step, Cluster cluster) {
        this.context = context;
        this.step = step;
        this.cluster = cluster;
        this.table = ((ClusterReading) step.from()).table();
    }

    /**
     * The same run as any other, with a cluster for its source. There, each task is a {@link ClusterTask}.
     *
     * @param sourceName tells its rows from other sources of the table. Empty if they stand in for the declared source
     */
    public static <R> RunReport run(Cluster cluster, Optional<String> sourceName, Workload<R> work) {
        work.job().requireOwnConnections("A run on " + NAME);
        Origin origin = new Origin.OnCluster(NAME, sourceName);
        Job<R, ?, ?> job = work.job().changing(options -> options.source = Optional.of(origin));
        return Runs.run(
                new Workload<>(job, work.computation()), (context, step) -> new ClusterSupply(context, step, cluster));
    }

    @Override
    public <R> Feed computed(Workload<R> work, long stamp, Step.Read.Taking taking, boolean sharesSession) {
        Layout layout = work.job().definition().perRow().layout();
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
            Survey.requireOwnTransactions(own, NAME);
            stage = StageTable.create(own, context.placement());
            return own;
        } catch (SQLException e) {
            throw Failure.of(Stage.DDL, "create a stage beside " + table, e);
        }
    }

    private Assignment.Delta delta(Session committed, Step.Read.Delta delta) {
        Placement placement = context.placement();
        return new Assignment.Delta(
                List.copyOf(context.layout().deltaKeyInputs()),
                delta.redone().map(Freshness::fresh).map(Set::copyOf).orElse(null),
                delta.indexedInOrder(),
                ClusterTask.readBesideWriter(
                        committed, placement, () -> Inspector.eventsOutliveTheirKeys(committed, placement)));
    }

    @Override
    public BatchReader keys() {
        Layout layout = context.layout();
        List<Integer> key = layout.keyInputs();
        StageReader<Batch> staged = start(key, null, null, new BatchFormat(layout.key));
        return BatchReader.of(staged::next, staged::close).map(Supply::complete);
    }

    private <T> StageReader<T> start(
            List<Integer> inputs,
            Assignment.@Nullable Delta delta,
            Assignment.@Nullable Computing computing,
            Format<T> format) {
        StageTable created = Objects.requireNonNull(stage);
        Assignment assignment = new Assignment(
                context.placement().backend().dialect(),
                table,
                created.name().name(),
                List.copyOf(inputs),
                delta,
                computing,
                step.taking().chunkSize());
        return new StageReader<>(created, cluster.start(assignment), format);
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
