package dev.featwright.cli.internal.print;

import java.time.Duration;
import java.util.Locale;

/**
 * What a progress bar shows at one moment.
 *
 * @param share how much of the work is done, from 0 to 1, or NaN where the total is not known
 */
record ProgressLine(String activity, long rows, double share, Duration elapsed) {

    private static final int BAR_WIDTH = 16;

    /** It fits 80 columns, since a line that wraps cannot be drawn over. */
    @Override
    public String toString() {
        double seconds = Math.max(elapsed.toMillis(), 1) / 1000.0;
        if (rows == 0) {
            return activity + "  " + clock(seconds);
        }
        String counts = String.format(Locale.ROOT, "%,d rows  %,d/s", rows, Math.round(rows / seconds));
        if (!(share > 0)) {
            return activity + "  " + counts + "  " + clock(seconds);
        }
        double done = Math.min(share, 1);
        int filled = (int) (done * BAR_WIDTH);
        return String.format(
                Locale.ROOT,
                "%s [%s%s] %3d%%  %s  %s left",
                activity,
                "#".repeat(filled),
                "-".repeat(BAR_WIDTH - filled),
                (int) (done * 100),
                counts,
                clock(seconds * (1 - done) / done));
    }

    private static String clock(double seconds) {
        long whole = Math.round(seconds);
        return whole < 3600
                ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }
}
