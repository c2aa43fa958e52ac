package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.spool.Spool;
import java.sql.SQLException;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Opens the rows that a {@link Step.Read} stands for. */
final class SourceReader implements BatchReader {

    private final Context context;
    private final BatchReader candidates;
    private final List<Integer> key;
    private @Nullable BatchReader spooled;

    private SourceReader(Context context, BatchReader candidates) {
        this.context = context;
        this.candidates = candidates;
        this.key = Decoder.keyInputs(context.target().definition());
    }

    static BatchReader open(Context context, Step.Read step) {
        boolean takesAllItReads = step.filter().isEmpty() && !step.dropStored();
        BatchReader rows = new QueryReader(
                context.session(),
                step.query(),
                context.target().definition().inputs(),
                step.cells(),
                step.chunkSize(),
                takesAllItReads ? step.limit().orElse(Long.MAX_VALUE) : Long.MAX_VALUE,
                "the source of " + context.target().rowName());
        return step.dropStored() ? new SourceReader(context, rows) : rows;
    }

    /** Gives the rows whose key is not stored. They are spooled first: a look-up would make a driver buffer them all. */
    @Override
    public @Nullable Batch next() {
        if (spooled == null) {
            spooled = Spool.drain(candidates, context.target().definition().inputs());
        }
        for (Batch batch = spooled.next(); batch != null; batch = spooled.next()) {
            Batch missing = batch.where(isStored(context, Keys.at(batch, key)).negate());
            if (missing.size() > 0) {
                return missing;
            }
        }
        return null;
    }

    static IntPredicate isStored(Context context, Keys keys) {
        try {
            KeyIndex stored =
                    Lookup.keys(context.session(), context.target(), keys).index();
            return row -> stored.find(keys, row) != KeyIndex.ABSENT;
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read the keys of " + context.target().table(), e);
        }
    }

    @Override
    public void close() {
        if (spooled != null) {
            spooled.close();
        }
    }
}
