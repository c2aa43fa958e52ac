package dev.featwright.runtime;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.spi.OnlineView;
import dev.featwright.runtime.spi.RowReader;
import java.util.Optional;

/**
 * A copy of a feature table somewhere else. After a run has committed, each of the pipeline's targets is handed what it
 * lacks. A pipeline never closes a target. What goes wrong in it is a {@link TransferException}.
 */
public interface Target {

    /** Says what it is, in messages and in the bookkeeping. It stays the same between runs, and holds no password. */
    String name();

    /** Whether it can take only what has changed. If not, it gets every row whenever any has changed. */
    boolean takesChanges();

    /** Whether it serves look-ups by key. It then gets the table's {@link OnlineView}. */
    default boolean isOnline() {
        return false;
    }

    /** Whether it still has the delivery for which it gave this receipt. If not, it gets every row again. */
    boolean holds(String receipt);

    /**
     * Whether changes are enough although the columns are not those of the last delivery, which it holds. If not, it gets
     * every row again.
     */
    default boolean canChangeColumnsWith(Delivery changes) {
        return false;
    }

    /**
     * Whether this could be its name in another process, as with two addresses of one server. It is then asked whether it
     * {@link #holds} that target's receipt, and if so takes its place.
     */
    default boolean mayAlsoBeNamed(String name) {
        return false;
    }

    /** Begins a delivery. The caller closes the sink. */
    Sink open(Delivery delivery);

    /**
     * Whether its deliveries from a table end up in the source, the part or the other target that has this name. A run is
     * then refused, as it would destroy that or read its own output.
     */
    default boolean writesTo(String name, String table) {
        return false;
    }

    /**
     * What a target is about to get.
     *
     * @param table the name of what the rows come from
     * @param keyColumns how many of the leading columns tell one row from another, or 0
     * @param after present if these are only the changes since the delivery with this receipt. After a crash the same
     *     changes may come again, with later ones
     * @param online present for an online target that follows a table
     */
    record Delivery(String table, Schema columns, int keyColumns, Optional<String> after, Optional<Online> online) {

        /** For a target that is not online. */
        public Delivery(String table, Schema columns, int keyColumns, Optional<String> after) {
            this(table, columns, keyColumns, after, Optional.empty());
        }
    }

    /**
     * The table behind a delivery to an online target. No row is read before the sink is open, and each is read under the
     * writer's lock, so of two sinks the one that was opened later gets the newer rows.
     *
     * @param tableId tells it from a table of the same name in another database
     */
    record Online(String tableId, OnlineView<?, ?> view) {}

    /** Takes one delivery, in which no key comes twice. */
    interface Sink extends AutoCloseable {

        /** Rows that are new or have changed. */
        void write(Batch rows);

        /** The same, for a sink that keeps apart a NULL and a feature that has not been computed for its row yet. */
        default void write(Batch rows, RowReader.Gaps gaps) {
            write(rows);
        }

        /** The key columns of rows that have gone. Only a delivery of changes has any. */
        void delete(Batch keys);

        /** Makes the delivery last, and gives a receipt for it. */
        String commit();

        /** Discards what was not committed, if it can. */
        @Override
        void close();
    }
}
