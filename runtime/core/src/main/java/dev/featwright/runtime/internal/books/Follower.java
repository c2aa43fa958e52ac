package dev.featwright.runtime.internal.books;

import java.time.Instant;

/**
 * What is recorded about a target that has had a delivery.
 *
 * @param shape a digest of the columns that it was given
 * @param hadRows whether the table had any then
 * @param lastEntry the last entry of the table's changes that the delivery covered
 * @param backlog about how many keys have been recorded for it since
 */
public record Follower(
        String name,
        boolean takesChanges,
        long shape,
        String receipt,
        Instant deliveredAt,
        boolean hadRows,
        long lastEntry,
        Lacks lacks,
        long backlog) {

    /** So that a target which nobody serves any more stops costing anything. */
    private static final long LARGEST_BACKLOG = 10_000_000;

    public enum Lacks {
        NOTHING,
        CHANGES,
        EVERYTHING
    }

    /** Whether further changes are worth recording for it. */
    public boolean awaitsChanges() {
        return takesChanges && lacks != Lacks.EVERYTHING && backlog <= LARGEST_BACKLOG;
    }

    /** Whether the table has lost all its rows in a way that no writer noted. */
    public boolean missedEmptying(boolean tableHasRows) {
        return lacks == Lacks.NOTHING && hadRows && !tableHasRows;
    }

    public Follower behindBy(long keys) {
        return awaitsChanges() ? lacking(Lacks.CHANGES, backlog + keys) : lackingEverything();
    }

    public Follower lackingEverything() {
        return lacking(Lacks.EVERYTHING, 0);
    }

    private Follower lacking(Lacks what, long keys) {
        return new Follower(name, takesChanges, shape, receipt, deliveredAt, hadRows, lastEntry, what, keys);
    }
}
