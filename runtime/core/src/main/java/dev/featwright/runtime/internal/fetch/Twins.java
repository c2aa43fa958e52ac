package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Provenance;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Drops a row that follows its exact copy from another part. Exports overlap, and such an event, or such a version of a
 * key, is one row and no conflict.
 */
final class Twins {

    private final Layout layout;
    private final PartTracker tracker;
    private @Nullable Batch previous;

    Twins(Layout layout, PartTracker tracker) {
        this.layout = layout;
        this.tracker = tracker;
    }

    /** The order that brings them together. */
    static List<Integer> order(Layout layout) {
        return Stream.concat(layout.headInputs.stream(), layout.eventInputs.stream())
                .distinct()
                .toList();
    }

    Batch drop(Batch rows) {
        Batch earlier = previous;
        previous = rows;
        return rows.where(row -> {
            boolean twin = row > 0
                    ? areTwins(rows, row, rows, row - 1)
                    : earlier != null && areTwins(rows, 0, earlier, earlier.size() - 1);
            if (twin) {
                tracker.take(rows, row);
            }
            return !twin;
        });
    }

    private boolean areTwins(Batch rows, int row, Batch others, int other) {
        if (Provenance.part(rows, row) == Provenance.part(others, other)) {
            return false;
        }
        for (int column = 0; column < layout.inputs.size(); column++) {
            if (!rows.vector(column).same(row, others.vector(column), other)) {
                return false;
            }
        }
        return rows.fault(row) == null && others.fault(other) == null;
    }
}
