package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A run's filter and limit. Skipped rows do not count towards the limit, or a run could stall on them for good. */
final class Selection<R> {

    private final FeatureSetDefinition<R, ?, ?> definition;
    private final @Nullable Predicate<Object> filter;
    private long room;

    Selection(FeatureSetDefinition<R, ?, ?> definition, Step.Read step) {
        this.definition = definition;
        this.filter = step.filter().orElse(null);
        this.room = step.limit().orElse(Long.MAX_VALUE);
    }

    boolean isFull() {
        return room == 0;
    }

    /** Whether to take a value, which was made from the given source row. */
    boolean takes(R value, Batch source, int row) {
        try {
            if (filter != null && !filter.test(value)) {
                return false;
            }
        } catch (RuntimeException e) {
            throw new BadRow(Stage.FETCH, Decoder.identify(definition, source, row), "the filter threw " + e, e);
        }
        room--;
        return true;
    }
}
