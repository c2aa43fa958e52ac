package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.books.Rejection;
import dev.featwright.runtime.internal.call.Effort;
import java.util.List;

/** Working rows, and what it took to make them. */
public record Chunk(Batch rows, List<Rejection> rejections, Effort effort, End end) {

    /** What follows a chunk. */
    public enum End {
        /** Perhaps more rows of its last key. */
        OPEN,
        NEW_KEY,
        /** A commit, and then another key. */
        COMMIT
    }

    Chunk endedBy(End other) {
        return new Chunk(rows, rejections, effort, other);
    }

    /** The rows before a cut, with all that was fetched but is no row. */
    Chunk before(int cut) {
        Effort part = new Effort(
                effort.fetched() - fetchedAfter(cut),
                effort.filtered(),
                effort.nonFinite(),
                effort.fetchNanos(),
                effort.computeNanos());
        return new Chunk(rows.slice(0, cut), rejections, part, end);
    }

    Chunk after(int cut) {
        return new Chunk(rows.slice(cut, rows.size()), List.of(), new Effort(fetchedAfter(cut), 0, 0, 0, 0), end);
    }

    /** Rows that were aggregated were never fetched. */
    private int fetchedAfter(int cut) {
        return Math.min(effort.fetched(), rows.size() - cut);
    }
}
