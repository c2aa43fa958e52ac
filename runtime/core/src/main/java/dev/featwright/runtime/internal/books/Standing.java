package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.internal.row.Stamps;
import java.util.Set;

/**
 * How a table's rows stand towards its current logic.
 *
 * @param current the stamp of the logic that ran last
 * @param previous the stamp of the one before it
 * @param accepted other stamps whose rows count as current
 * @param staleRows how many rows do not, or {@link #UNCOUNTED}
 * @param backfilled whether a whole pass has redone every stale row that the source holds
 */
public record Standing(long current, long previous, Set<Long> accepted, long staleRows, boolean backfilled) {

    public static final long UNCOUNTED = -1;

    /** For rows that nobody has a record of. */
    public static final Standing NONE = new Standing(Stamps.UNKNOWN, Stamps.UNKNOWN, Set.of(), UNCOUNTED, false);

    /** For an empty table. */
    public static Standing first(long stamp) {
        return new Standing(stamp, stamp, Set.of(), 0, true);
    }

    public boolean mayHaveStaleRows() {
        return staleRows != 0;
    }

    public boolean awaitsBackfill() {
        return mayHaveStaleRows() && !backfilled;
    }

    public Standing counted(long rows, boolean afterBackfill) {
        return new Standing(current, rows == 0 ? current : previous, accepted, rows, afterBackfill);
    }

    public Standing accepting(Set<Long> stamps) {
        return new Standing(current, current, stamps, UNCOUNTED, false);
    }

    /** After rows were written that a backfill must redo. */
    public Standing disturbed() {
        return counted(UNCOUNTED, false);
    }
}
