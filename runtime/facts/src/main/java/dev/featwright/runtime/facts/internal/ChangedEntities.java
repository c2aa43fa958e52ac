package dev.featwright.runtime.facts.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.KeyGroups;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.spi.Aggregation;
import java.util.List;
import java.util.stream.IntStream;

/** Walks the sorted facts and the stored entities in step, and makes the rows of the entities that differ. */
final class ChangedEntities implements AutoCloseable {

    private final Layout layout;
    private final KeyGroups facts;
    private final StoredEntities stored;
    private final Aggregation.Pass pass;
    private final long stamp;
    private final List<Integer> digested;
    private boolean hasFacts;
    private int rowsOfLast = 1;

    /** Takes over the facts and the stored entities, and closes them. */
    ChangedEntities(
            Layout layout, Layout ofFacts, KeyGroups facts, StoredEntities stored, Aggregation.Pass pass, long stamp) {
        this.layout = layout;
        this.facts = facts;
        this.stored = stored;
        this.pass = pass;
        this.stamp = stamp;
        this.digested =
                IntStream.range(layout.key.size(), ofFacts.stamp).boxed().toList();
        this.hasFacts = facts.next();
    }

    /** The working rows of whole entities, as near to so many as those allow. None at the end. */
    Batch next(int rows) {
        Batch out = new Batch(layout.working, hasFacts || stored.hasOne() ? rows : 0);
        while ((hasFacts || stored.hasOne()) && (out.size() == 0 || out.size() + rowsOfLast <= rows)) {
            KeyGroups known = stored.atHand();
            int order = !hasFacts
                    ? 1
                    : !stored.hasOne() ? -1 : facts.keys().compare(facts.start(), known.keys(), known.start());
            if (order > 0) {
                int row = out.addRow();
                EntityRows.setKey(known, out, row);
                finishRows(out, row, Stamps.REJECTED, 0);
            } else {
                long digest = Keys.at(facts.rows(), digested).digest(facts.start(), facts.end()) + pass.context();
                if (order < 0 || !stored.isUpToDate(digest)) {
                    aggregate(out, digest);
                }
                hasFacts = facts.next();
            }
            if (order >= 0) {
                stored.next();
            }
        }
        return out;
    }

    private void aggregate(Batch out, long digest) {
        int first = out.size();
        EntityRows.add(pass, facts, out);
        rowsOfLast = out.size() - first;
        finishRows(out, first, stamp, digest);
    }

    private void finishRows(Batch out, int first, long logic, long digest) {
        for (int row = first; row < out.size(); row++) {
            out.vector(layout.stamp).setLong(row, logic);
            out.vector(layout.stored.size()).setLong(row, digest);
        }
    }

    @Override
    public void close() {
        try (stored) {
            facts.close();
        }
    }
}
