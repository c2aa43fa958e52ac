package dev.featwright.training.internal;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.plan.PartRules;
import dev.featwright.runtime.internal.source.Calls;
import dev.featwright.runtime.internal.stored.RowStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a training set, and hands it over. */
final class Trainings {

    /** Stands where a table's name would. */
    private static final String NAME = "training_set";

    private Trainings() {}

    static Stream<TrainingRow> stream(TrainingJob job) {
        Assembly rows = Failures.translate(NAME, () -> assemble(job));
        return RowStream.of(NAME, rows, BatchRow.in(rows.schema()));
    }

    static long forEachBatch(TrainingJob job, Consumer<Batch> consumer) {
        return Failures.translate(NAME, () -> {
            try (Assembly rows = assemble(job)) {
                return drain(rows, consumer);
            }
        });
    }

    static long writeTo(TrainingJob job, Target target) {
        return Failures.translate(NAME, () -> {
            if (spineOf(job).origin() instanceof Origin.Parts parts) {
                requireApart(target, parts.source());
            }
            try (Assembly rows = assemble(job);
                    Target.Sink sink = target.open(new Target.Delivery(NAME, rows.schema(), 0, Optional.empty()))) {
                long count = drain(rows, sink::write);
                sink.commit();
                return count;
            } catch (TransferException e) {
                throw new Failure(Stage.WRITE, String.valueOf(e.getMessage()), e);
            }
        });
    }

    private static void requireApart(Target target, Source spine) {
        Set<String> parts = Calls.to(
                Stage.INSPECT,
                spine.name(),
                () -> spine.parts().stream().map(Source.Part::name).collect(Collectors.toSet()));
        PartRules.requireApart(target, NAME, spine, parts);
    }

    private static long drain(BatchReader rows, Consumer<Batch> consumer) {
        long count = 0;
        for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
            count += batch.size();
            consumer.accept(batch);
        }
        return count;
    }

    private static SpineSpec spineOf(TrainingJob job) {
        return job.spine()
                .orElseThrow(() -> new Failure(Stage.PLAN, "The training set has no spine. Give one with spine(...)."));
    }

    /** A source is read before a connection is taken, since it may need the pool's only one. */
    private static Assembly assemble(TrainingJob job) {
        SpineSpec spine = spineOf(job);
        Refusals.requireJoins(job.joins().size());
        List<Choice> choices = job.joins().stream().map(Choice::of).toList();
        Assembly assembly = new Assembly(choices, spine.timeColumn());
        try {
            if (spine.origin() instanceof Origin.Parts parts) {
                SpineReaders.source(parts.source(), spine.columns(), assembly);
            }
            readSnapshot(job, choices, assembly);
            return assembly.finish();
        } catch (RuntimeException e) {
            assembly.close();
            throw e;
        }
    }

    /** It asks for a writer's session, as only that tells the caller's transaction from a pool without auto-commit. */
    @SuppressWarnings("try")
    private static void readSnapshot(TrainingJob job, List<Choice> choices, Assembly assembly) {
        Connector.Request request = new Connector.Request(true, job.dialect(), job.patience(), sql -> {});
        try (Session session = job.connector().open(request);
                Scope ignored = session.backend().scopes().snapshot(session)) {
            List<Share> shares = new ArrayList<>();
            for (int join = 0; join < choices.size(); join++) {
                shares.addAll(Share.of(session, join, choices.get(join)));
            }
            if (spineOf(job).origin() instanceof Origin.Query query) {
                SpineReaders.query(session, query.sql(), assembly);
            }
            assembly.join(session, shares);
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read the training set", e);
        }
    }
}
