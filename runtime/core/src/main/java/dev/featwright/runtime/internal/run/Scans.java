package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.compute.ComputingFeed;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.RowWork;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.deliver.CountingSink;
import dev.featwright.runtime.internal.fetch.Findings;
import dev.featwright.runtime.internal.fetch.Intake;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.stored.StoredBatches;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.Computation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads a source or a table, and computes rows, in batches. */
public record Scans<R>(Job<R, ?, ?> job, Computation<R> computation) {

    public long source(Consumer<Batch> rows, Consumer<Batch> features) {
        FeatureSetDefinition<R, ?, ?> perRow = job.definition().perRow();
        Job<R, ?, ?> all = job.changing(options -> options.fetch = Fetch.ALL);
        return Context.read(all, unlocated -> {
            Findings found = Findings.of(unlocated, all.options());
            Context context = found.context();
            Step.Read read = found.planFetch();
            context.recorder().enter(Stage.FETCH);
            Step.Read.Taking taking = Step.Read.Taking.plainly(
                    all.options().filter(),
                    all.options().limit(),
                    true,
                    all.options().chunkSize());
            Intake intake = Intake.of(context, read);
            List<Integer> inputs = Sorter.leading(perRow.inputs().size());
            Supplier<BatchReader> source = () -> intake.detached().map(batch -> {
                rows.accept(batch.select(perRow.inputs(), inputs));
                return batch;
            });
            long bad = 0;
            try (intake;
                    Feed feed = new ComputingFeed<>(
                            perRow,
                            computation,
                            Stamps.UNKNOWN,
                            taking,
                            all.options().threads(),
                            source,
                            Tracker.NONE)) {
                for (Chunk chunk = feed.next(); chunk != null; chunk = feed.next()) {
                    bad += chunk.rejections().size();
                    features.accept(StoredBatches.visible(
                            perRow.layout(), Stamps.withoutPlaceholders(perRow.layout(), chunk.rows())));
                }
            }
            return bad;
        });
    }

    public void stored(Consumer<Batch> rows) {
        try (BatchReader stored = spooled()) {
            for (Batch batch = stored.next(); batch != null; batch = stored.next()) {
                rows.accept(batch);
            }
        }
    }

    public Batch stored(List<String> key) {
        Schema columns = job.definition().key();
        return StoredBatches.read(job, context -> {
            requireKey(key.size() == columns.size());
            Keys wanted = Keys.leading(parse(columns, key), columns.size());
            return isStorable(wanted, 0)
                    ? StoredBatches.visible(context.layout(), StoredBatches.historyOf(context, wanted))
                    : new Batch(context.layout().visible, 0);
        });
    }

    public Batch latest(Batch keys) {
        return StoredBatches.read(job, context -> {
            requireKey(keys.schema().equals(job.definition().key()));
            Keys asked = Keys.leading(keys, keys.width());
            Lookup stored = StoredBatches.find(context, asked.where(row -> isStorable(asked, row)), Optional.empty());
            Schema visible = context.layout().visible;
            Batch found = stored.rows().select(visible, Sorter.leading(visible.size()));
            Batch answers = new Batch(visible, keys.size());
            for (int row : stored.matches(asked)) {
                if (row == KeyIndex.ABSENT) {
                    answers.addRow();
                } else {
                    answers.addRow(found, row);
                }
            }
            return answers;
        });
    }

    public Batch compute(Batch rows) {
        return Failures.translate(
                job.options().table(),
                () -> StoredBatches.visible(
                        job.definition().perRow().layout(),
                        RowWork.computeAll(new Workload<>(job, computation), Optional.empty(), rows)));
    }

    public long writeTo(Target target) {
        return Failures.translate(job.options().table(), () -> {
            try (BatchReader rows = spooled();
                    CountingSink sink = new CountingSink(job, target, Optional.empty())) {
                sink.writeAll(rows);
                sink.commit();
                return sink.report().written();
            } catch (TransferException e) {
                throw new Failure(Stage.WRITE, String.valueOf(e.getMessage()), e);
            }
        });
    }

    private BatchReader spooled() {
        return StoredBatches.read(job, context -> {
            BatchReader rows = StoredBatches.all(context, job.options().storedChunkSize(job.definition()));
            return Spool.drain(
                    rows.map(batch -> StoredBatches.visible(context.layout(), batch)), context.layout().visible);
        });
    }

    private void requireKey(boolean given) {
        String set = job.definition().rowType().getSimpleName();
        Schema key = job.definition().key();
        if (key.size() == 0) {
            throw new Failure(Stage.PLAN, set + " has no key to look up.");
        } else if (!given) {
            throw new Failure(
                    Stage.PLAN,
                    set + " needs one value for each column of its key: " + String.join(", ", key.names()) + ".");
        }
    }

    /** A database may fail on a key that no table could hold, such as text with a NUL. */
    private static boolean isStorable(Keys keys, int row) {
        try {
            for (int column = 0; column < keys.width(); column++) {
                Conversions.requireStorable(
                        keys.vector(column), row, keys.vector(column).column());
            }
            return true;
        } catch (UnfitValue e) {
            return false;
        }
    }

    private static Batch parse(Schema columns, List<String> key) {
        Batch parsed = new Batch(columns, 1);
        int row = parsed.addRow();
        for (int column = 0; column < columns.size(); column++) {
            try {
                Conversions.put(parsed.vector(column), row, key.get(column));
            } catch (UnfitValue e) {
                throw new Failure(
                        Stage.PLAN, "Key column \"" + columns.column(column).name() + "\": " + e.getMessage() + ".");
            }
        }
        return parsed;
    }
}
