package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.books.Follower;
import dev.featwright.runtime.internal.books.Followers;
import dev.featwright.runtime.internal.db.MultiRowSender;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Predicate;

/**
 * Notes which rows a writer touches, and commits that with them for the table's targets. It holds keys, so a key that the
 * table no longer has stands for a delete. Of a table without a key it holds the rows. Where no target follows, it does nothing.
 */
public final class Journal implements AutoCloseable {

    /** What an entry counts for at least, so that a backlog of tiny entries is bounded too. */
    private static final int LEAST_WEIGHT = 100;

    private final Followers followers;
    private final Layout layout;
    private final boolean followed;
    private final Spool<Batch> touched;
    private Predicate<Follower> lost = follower -> false;
    private boolean hasNews;

    public Journal(Session session, Placement placement, TableState state) {
        this.followers = new Followers(session, placement.shelf());
        this.layout = placement.layout();
        this.followed = state.followed();
        this.touched = new Spool<>(new BatchFormat(columns(layout)), Spool.USUAL_BYTES);
        if (followed && !state.hasRows()) {
            // Somebody may have emptied it by hand.
            lose(Follower::hadRows);
        }
    }

    static Schema columns(Layout layout) {
        return layout.identity.size() > 0 ? layout.identity : layout.visible;
    }

    static long shape(Layout layout) {
        return Followers.shapeOf(columns(layout), layout.identity.size());
    }

    public boolean isFollowed() {
        return followed;
    }

    /** For rows that were added, changed or deleted. */
    public void add(Batch rows) {
        if (followed && rows.size() > 0) {
            Schema columns = columns(layout);
            touched.add(rows.project(columns, Sorter.leading(columns.size())));
            hasNews = true;
        }
    }

    public void deletedAll() {
        if (followed) {
            lose(follower -> true);
        }
    }

    /** For after a commit that is not the last. A first target may have come since, for which nothing is being noted. */
    public void resume() {
        if (!followed) {
            lose(follower -> true);
        }
    }

    /** Must come before each commit. */
    public void save() throws SQLException {
        if (!hasNews) {
            return;
        }
        List<Follower> before = followers.read();
        List<Follower> left = before.stream()
                .map(follower -> lost.test(follower) ? follower.lackingEverything() : follower)
                .toList();
        boolean wanted = left.stream().anyMatch(Follower::awaitsChanges);
        long keys = drain(wanted, wanted ? followers.lastEntry(before) : 0);
        followers.write(
                before,
                keys == 0
                        ? left
                        : left.stream().map(follower -> follower.behindBy(keys)).toList());
        lost = follower -> false;
        hasNews = false;
    }

    private long drain(boolean wanted, long lastEntry) throws SQLException {
        long keys = 0;
        long entry = lastEntry;
        for (Batch batch = touched.poll(); batch != null; batch = touched.poll()) {
            keys += Math.max(LEAST_WEIGHT, batch.size());
            for (int start = 0, end; wanted && start < batch.size(); start = end) {
                end = MultiRowSender.endOfPacket(batch, start, batch.size());
                followers.addEntry(++entry, shape(layout), batch.slice(start, end));
            }
        }
        return keys;
    }

    private void lose(Predicate<Follower> which) {
        lost = lost.or(which);
        hasNews = true;
    }

    @Override
    public void close() {
        touched.close();
    }
}
