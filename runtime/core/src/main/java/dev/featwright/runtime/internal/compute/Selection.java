package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A run's filter and limit. Skipped and bad rows do not count towards the limit, or a run could stall on them for good. */
public final class Selection {

    private final Layout layout;
    private final @Nullable Predicate<Object> filter;
    private final boolean wholeKeys;
    private long room;
    private @Nullable Keys lastKeys;
    private int lastRow;

    public Selection(Layout layout, Step.Read.Taking taking) {
        this.layout = layout;
        this.filter = taking.filter().orElse(null);
        this.wholeKeys = taking.wholeKeys();
        this.room = taking.limit().orElse(Long.MAX_VALUE);
    }

    /** Whether the limit has been reached before this source row. */
    public boolean endsBefore(Batch source, int row) {
        return room <= 0
                && (lastKeys == null || !Keys.at(source, layout.identityInputs).same(row, lastKeys, lastRow));
    }

    /** Whether this source row is within the limit even if all the rows that are not counted yet turn out good. */
    boolean surelyReaches(Batch source, int row, int uncounted) {
        return room > 0 ? uncounted < room : !endsBefore(source, row);
    }

    /** Whether the filter takes a value, which was made from the given source row. */
    public boolean passes(Object value, Batch source, int row) {
        return filter == null || Decoder.passes(layout, filter, value, source, row);
    }

    /** Counts a row towards the limit. */
    public void count(Batch source, int row) {
        if (--room == 0 && wholeKeys) {
            lastKeys = Keys.at(source, layout.identityInputs);
            lastRow = row;
        }
    }
}
