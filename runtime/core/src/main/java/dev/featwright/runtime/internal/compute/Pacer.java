package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.Layout;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Says of each chunk whether its last key is complete, and cuts chunks where a commit is due, never inside a key. */
public final class Pacer implements Feed {

    private final Feed feed;
    private final int groupWidth;
    private final long commitEvery;
    private long uncommitted;
    private @Nullable Chunk ahead;
    private @Nullable RuntimeException failureAhead;
    private @Nullable Keys lastKeys;

    private Pacer(Feed feed, Layout layout, long commitEvery) {
        this.feed = feed;
        this.groupWidth = layout.groupWidth();
        this.commitEvery = commitEvery;
    }

    public static Feed of(Feed feed, Layout layout, OptionalLong commitEvery) {
        return new Pacer(feed, layout, commitEvery.orElse(Long.MAX_VALUE));
    }

    @Override
    public @Nullable Chunk next() {
        if (failureAhead != null) {
            throw failureAhead;
        }
        Chunk chunk = ahead == null ? feed.next() : ahead;
        ahead = null;
        if (chunk == null) {
            return null;
        }
        Keys keys = keysOf(chunk);
        for (long cut = Math.max(1, commitEvery - uncommitted); cut < keys.size(); cut++) {
            if (groupWidth == 0 || !keys.same((int) cut, keys, (int) cut - 1)) {
                ahead = chunk.after((int) cut);
                uncommitted = 0;
                return chunk.before((int) cut).endedBy(Chunk.End.COMMIT);
            }
        }
        uncommitted += keys.size();
        lastKeys = keys.size() > 0 ? keys : lastKeys;
        if (groupWidth > 0 && mayContinue()) {
            return chunk.endedBy(Chunk.End.OPEN);
        }
        boolean commits = uncommitted >= commitEvery;
        uncommitted = commits ? 0 : uncommitted;
        return chunk.endedBy(commits ? Chunk.End.COMMIT : Chunk.End.NEW_KEY);
    }

    /** Looks at the next chunk. If that fails, the chunk at hand is still given first. */
    private boolean mayContinue() {
        try {
            ahead = feed.next();
        } catch (RuntimeException e) {
            failureAhead = e;
            return true;
        }
        return ahead != null
                && lastKeys != null
                && (ahead.rows().size() == 0 || keysOf(ahead).same(0, lastKeys, lastKeys.size() - 1));
    }

    private Keys keysOf(Chunk chunk) {
        return Keys.leading(chunk.rows(), groupWidth);
    }

    @Override
    public boolean isWhole() {
        return feed.isWhole();
    }

    @Override
    public void close() {
        feed.close();
    }
}
