package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import org.jspecify.annotations.Nullable;

/** Of rows that come in the order of their leading columns, keeps the last of each key. */
public final class LastOfEachKey {

    private final BatchReader rows;
    private final int width;
    private boolean started;

    /** Only the batch after it shows whether its last row ends a key. */
    private @Nullable Batch waiting;

    private LastOfEachKey(BatchReader rows, int width) {
        this.rows = rows;
        this.width = width;
    }

    public static BatchReader of(BatchReader sorted, int width) {
        return BatchReader.of(new LastOfEachKey(sorted, width)::next, sorted::close);
    }

    private @Nullable Batch next() {
        if (!started) {
            started = true;
            waiting = rows.next();
        }
        while (waiting != null) {
            Batch batch = waiting;
            waiting = rows.next();
            Keys keys = Keys.leading(batch, width);
            int last = batch.size() - 1;
            boolean goesOn = waiting != null && keys.same(last, Keys.leading(waiting, width), 0);
            Batch kept = batch.where(row -> row == last ? !goesOn : keys.isFirstOfKey(row + 1));
            if (kept.size() > 0) {
                return kept;
            }
        }
        return null;
    }
}
