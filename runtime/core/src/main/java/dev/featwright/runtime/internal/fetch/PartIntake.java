package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.compute.Repeats;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.key.AscendingRows;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.PartReading;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Provenance;
import dev.featwright.runtime.internal.source.PartRows;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Chain;
import dev.featwright.runtime.internal.spool.ReadAhead;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a {@link Source}. */
final class PartIntake implements Intake {

    private final Context context;
    private final Layout layout;
    private final Step.Read step;
    private final Step.Read.Taking taking;
    private final PartReading reading;
    private final List<PartProgress> parts = new ArrayList<>();
    private final PartTracker tracker;
    private final Spool<Batch> keys;
    private @Nullable Namesakes namesakes;

    PartIntake(Context context, Step.Read step, PartReading reading) {
        this.context = context;
        this.layout = context.layout();
        this.step = step;
        this.taking = step.taking();
        this.reading = reading;
        this.tracker = new PartTracker(layout, reading, taking.chunkSize(), parts);
        this.keys = new Spool<>(new BatchFormat(layout.key), Spool.USUAL_BYTES);
    }

    @Override
    public Schema schema() {
        return Provenance.after(layout.inputs);
    }

    @Override
    public BatchReader open() {
        Forerunners forerunners = new Forerunners(context, reading, taking.chunkSize());
        List<Supplier<BatchReader>> readers = new ArrayList<>();
        for (PartReading.Pick pick : reading.picks()) {
            PartProgress part = new PartProgress(pick.part(), parts.size(), forerunners.of(pick));
            parts.add(part);
            if (pick.isRead()) {
                readers.add(() -> part.follow(() -> rowsOf(part), reading.spanned())
                        .map(this::keepKeys)
                        .map(part.takenBefore(false)));
            }
        }
        BatchReader rows = readers.isEmpty() || reading.source().isThreadBound()
                ? new Chain(readers)
                : new ReadAhead(new Chain(readers));
        return step.delta()
                .map(delta -> NewRows.of(context, delta, rows, schema()))
                .orElse(rows);
    }

    @Override
    public BatchReader detached() {
        return open();
    }

    @Override
    public BatchReader forRun(boolean sharesSession) {
        BatchReader rows = open();
        if (reading.meetsTaken()) {
            // Look-ups use the session too.
            rows = withNamesakes(reading.source().isThreadBound() ? Spool.drain(rows, schema()) : rows);
        } else if (sharesSession && reading.source().isThreadBound() && !layout.groups()) {
            // The application's code may be reading from this connection, or from the table that is written.
            rows = Spool.drain(rows, schema());
        }
        if (layout.groups() && parts.size() > 1) {
            rows = Sorter.sort(rows, schema(), Twins.order(layout), taking.chunkSize())
                    .map(new Twins(layout, tracker)::drop);
        } else if (layout.groups()) {
            rows = Sorter.sort(rows, schema(), layout.identityInputs, taking.chunkSize());
        } else if (taking.inAnyOrder()) {
            rows = new AscendingRows(rows, schema(), layout.identityInputs, taking.chunkSize());
        }
        return taking.checksKeysFirst()
                ? Repeats.checkFirst(context, taking, rows, checked -> Spool.drain(checked, schema()))
                : rows;
    }

    private BatchReader withNamesakes(BatchReader rows) {
        Namesakes others = new Namesakes(context, parts, reading.spanned(), taking.chunkSize());
        namesakes = others;
        Chain both = new Chain(
                List.<Supplier<BatchReader>>of(() -> rows.map(others::note), () -> others.find(this::rowsOf)));
        return BatchReader.of(both::next, () -> {
            try (rows) {
                both.close();
            }
        });
    }

    private PartRows rowsOf(PartProgress part) {
        return part.open(layout.inputs, taking.chunkSize(), taking.quarantines());
    }

    private Batch keepKeys(Batch rows) {
        if (reading.keepsKeys()) {
            keys.add(Supply.keysOf(layout, rows));
        }
        return rows;
    }

    @Override
    public BatchReader keys() {
        // Mapping drops the batches that have no key left.
        return BatchReader.of(keys::poll, keys::close).map(UnaryOperator.identity());
    }

    @Override
    public Tracker tracker() {
        return tracker;
    }

    /** A folder may hold very many files, so only the first and the last are opened. */
    @Override
    public void validate() {
        List<PartReading.Pick> picks = reading.picks();
        IntStream.of(0, picks.size() - 1)
                .distinct()
                .filter(at -> !picks.isEmpty())
                .forEach(at -> new PartRows(picks.get(at).part(), at, layout.inputs, 1, false).close());
    }

    @Override
    public void requireRepeatable() {
        if (!reading.source().isRepeatable()) {
            throw new Failure(
                    Stage.PLAN,
                    "plan() would use up the rows of " + reading.source().name()
                            + ", which can be read only once. Collect them in a List first, or call validate().");
        }
    }

    @Override
    public void close() {
        try (keys) {
            if (namesakes != null) {
                namesakes.close();
            }
        }
    }
}
