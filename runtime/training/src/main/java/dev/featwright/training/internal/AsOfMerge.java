package dev.featwright.training.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Keys;
import java.util.List;

/** Walks sorted probes and a sorted {@link History} in step, and gives each probe the row that {@link AsOf} says. */
final class AsOfMerge {

    private final AsOf asOf;
    private final BatchReader history;
    private final Schema answers;
    private final int keyWidth;
    private final int firstFeature;
    private final int datedColumn;

    private Batch rows;
    private Keys keys;
    private int next;

    private Batch best;
    private Keys bestKeys;
    private int bestRow = -1;
    private long bestDated;

    AsOfMerge(Share share, BatchReader history) {
        this.asOf = share.choice().asOf();
        this.history = history;
        this.answers = answers(share);
        this.keyWidth = share.layout().key.size();
        this.firstFeature = share.layout().head.size();
        this.datedColumn = share.positionOf(asOf.dated());
        this.rows = new Batch(share.read(), 0);
        this.keys = Keys.leading(rows, keyWidth);
        this.best = rows;
        this.bestKeys = keys;
    }

    /** The features, and last the number of the spine's row. */
    static Schema answers(Share share) {
        return share.named().followedBy(List.of(Probes.NUMBER));
    }

    /** One answer for each probe. */
    Batch answer(Batch probes) {
        Keys wanted = Keys.leading(probes, keyWidth);
        Vector times = probes.vector(keyWidth);
        Batch out = new Batch(answers, probes.size());
        int features = answers.size() - 1;
        for (int row = 0; row < probes.size(); row++) {
            out.addRow();
            out.vector(features).copy(row, probes.vector(keyWidth + 1), row);
            if (finds(wanted, times, row)) {
                for (int feature = 0; feature < features; feature++) {
                    out.vector(feature).copy(row, best.vector(firstFeature + feature), bestRow);
                }
            }
        }
        return out;
    }

    private boolean finds(Keys wanted, Vector times, int row) {
        if (datedColumn < 0) {
            return advance(wanted, row, Long.MAX_VALUE);
        } else if (times.isNull(row)) {
            return false;
        }
        long latest = asOf.latest(times.type(), times.getLong(row));
        // Where a zone puts its clocks back over midnight, a later time can have an earlier period.
        return advance(wanted, row, latest)
                && bestDated <= latest
                && bestDated >= asOf.earliest(times.type(), times.getLong(row), latest);
    }

    /** Passes the rows of lesser keys, and those of this key that were known by a tick. Says whether it has any. */
    private boolean advance(Keys wanted, int row, long latest) {
        if (bestRow >= 0 && bestKeys.compare(bestRow, wanted, row) != 0) {
            bestRow = -1;
        }
        for (; next < rows.size() || takeBatch(); next++) {
            int order = keys.compare(next, wanted, row);
            if (order > 0 || (order == 0 && rows.vector(rows.width() - 1).getLong(next) > latest)) {
                break;
            } else if (order == 0) {
                consider();
            }
        }
        return bestRow >= 0;
    }

    /** A correction of an old row is known after a newer row, and does not replace it. */
    private void consider() {
        long dated = datedColumn < 0
                ? 0
                : AsOf.ticks(
                        rows.vector(datedColumn).type(),
                        rows.vector(datedColumn).getLong(next));
        if (bestRow < 0 || dated > bestDated) {
            best = rows;
            bestKeys = keys;
            bestRow = next;
            bestDated = dated;
        }
    }

    private boolean takeBatch() {
        Batch batch = history.next();
        if (batch == null) {
            return false;
        }
        rows = batch;
        keys = Keys.leading(batch, keyWidth);
        next = 0;
        return true;
    }
}
