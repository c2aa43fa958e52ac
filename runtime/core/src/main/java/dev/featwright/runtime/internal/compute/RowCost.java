package dev.featwright.runtime.internal.compute;

/**
 * What a row takes to compute, as a run goes on. Rows count as costly only after several slow windows in a row, and
 * until the next quick one, since class loading, the interpreter and a pause of the collector all pass.
 */
final class RowCost {

    private static final long COSTLY_ROW_NANOS = 3_000;
    private static final long WINDOW_NANOS = 10_000_000;
    private static final int SLOW_WINDOWS = 4;

    /** The least work that repays waking a thread. */
    private static final long SHARE_NANOS = 200_000;

    /** How long to compute between two looks at the clock. */
    private static final long LOOK_NANOS = 1_000_000;

    private long rows;
    private long nanos;
    private long nanosPerRow;
    private int slowWindows;
    private int rowsToTime = 1;

    void add(int moreRows, long moreNanos) {
        if (moreRows == 0) {
            return;
        }
        long fit = LOOK_NANOS * moreRows / Math.max(1, moreNanos);
        rowsToTime = (int) Math.max(1, Math.min(fit, Math.min(4L * rowsToTime, Integer.MAX_VALUE)));
        rows += moreRows;
        nanos += moreNanos;
        if (nanos >= WINDOW_NANOS) {
            nanosPerRow = nanos / rows;
            slowWindows = nanosPerRow < COSTLY_ROW_NANOS ? 0 : Math.min(SLOW_WINDOWS, slowWindows + 1);
            rows = 0;
            nanos = 0;
        }
    }

    /** How many rows to compute on the calling thread before asking again. */
    int rowsToTime() {
        return rowsToTime;
    }

    /** How many threads so many rows would keep busy. */
    int threadsWorthUsing(int rowsLeft) {
        return slowWindows < SLOW_WINDOWS
                ? 1
                : (int) Math.max(1, Math.min(rowsLeft, rowsLeft * nanosPerRow / SHARE_NANOS));
    }
}
