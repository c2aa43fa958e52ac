package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Threads;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.compute.ComputingFeed;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.fetch.NewRows;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Format;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.spi.Computation;
import dev.featwright.runtime.spi.Database;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** One attempt at a share of a run's source, on another machine. It decides nothing, and changes only the stage. */
public final class ClusterTask<R> {

    @FunctionalInterface
    interface Query<T> {
        T get() throws SQLException;
    }

    private final Job<R, ?, ?> job;
    private final Assignment assignment;
    private final Schema columns;

    public ClusterTask(FeatureSetDefinition<R, ?, ?> definition, DataSource database, Assignment assignment) {
        Options options = Options.defaults(definition).with(draft -> {
            draft.table = assignment.table();
            draft.dialect = Optional.of(assignment.dialect());
        });
        this.job = new Job<>(definition, Database.of(database).connector(), options);
        this.assignment = assignment;
        this.columns = job.definition().inputs().select(assignment.inputs());
    }

    /** Those of a share's rows that are in the assignment's delta. The result holds no connection. */
    public BatchReader sift(BatchReader share) {
        Assignment.Delta delta = Objects.requireNonNull(assignment.delta());
        long stamp = Objects.requireNonNull(assignment.computing()).stamp();
        Optional<Freshness> redone = Optional.ofNullable(delta.fresh()).map(fresh -> new Freshness(stamp, fresh));
        return connected(Stage.FETCH, context -> {
            NewRows rows = new NewRows(context, new Step.Read.Delta(redone, delta.indexedInOrder()));
            return Spool.drain(share.map(batch -> among(context, rows, batch, delta.hasOrphans())), columns);
        });
    }

    /** A transaction for each batch, since one for the whole share would hold up the database's clean-up. */
    private static Batch among(Context context, NewRows rows, Batch batch, boolean hasOrphans) {
        return readBesideWriter(
                context.session(),
                context.placement(),
                () -> hasOrphans ? rows.amongWithOrphans(batch) : rows.among(batch));
    }

    /**
     * Waits for the table no longer than DDL does. Somebody's DDL may wait for the writer, which waits for this read,
     * which queues behind that DDL. The database would not see that deadlock.
     */
    @SuppressWarnings("try")
    static <T> T readBesideWriter(Session session, Placement placement, Query<T> query) {
        Scopes scopes = session.backend().scopes();
        try (Scope settings = scopes.reading(session);
                Scope shortWait = scopes.altering(session)) {
            return query.get();
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read the keys of " + placement.name(), e);
        }
    }

    /** Stages the rows as they are. */
    public Receipt copy(BatchReader share) {
        return connected(Stage.WRITE, context -> stage(context, new BatchFormat(columns), share::next));
    }

    /** Stages what the rows are computed to. On one thread, as the cluster has a task for each core. */
    public Receipt compute(BatchReader share, Computation<R> computation, Optional<Predicate<Object>> filter) {
        Assignment.Computing computing = Objects.requireNonNull(assignment.computing());
        FeatureSetDefinition<R, ?, ?> perRow = job.definition().perRow();
        Step.Read.Taking taking =
                Step.Read.Taking.plainly(filter, OptionalLong.empty(), computing.quarantines(), assignment.chunkSize());
        return connected(Stage.WRITE, context -> {
            requireSameLogic(context, computing.stamp());
            try (Feed feed = new ComputingFeed<>(
                    perRow, computation, computing.stamp(), taking, Threads.ONE, () -> share, Tracker.NONE)) {
                return stage(context, StagedFeed.format(perRow.layout()), feed::next);
            } catch (BadRow e) {
                // An interrupt is about the attempt, not about the row.
                if (Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                return Receipt.Stopped.by(e);
            }
        });
    }

    private <T> Receipt stage(Context context, Format<T> format, Supplier<@Nullable T> items) throws SQLException {
        StageTable stage = new StageTable(context.session(), context.placement(), assignment.stage());
        try (StageWriter<T> writer = new StageWriter<>(stage, format)) {
            for (T item = items.get(); item != null; item = items.get()) {
                writer.add(item);
            }
            return writer.finish();
        }
    }

    private static void requireSameLogic(Context context, long stamp) {
        if (context.logic().stamp() != stamp) {
            throw new Failure(
                    Stage.COMPUTE,
                    "This machine has another version of " + context.placement().rowName()
                            + " than the one that started the run. Remove the other from its class path.");
        }
    }

    private <T> T connected(Stage stage, Context.Work<T> work) {
        return Context.rehearse(job, unlocated -> {
            Context context = Inspector.locate(unlocated);
            context.recorder().enter(stage);
            return work.apply(context);
        });
    }
}
