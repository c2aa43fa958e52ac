package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.TakenParts;
import dev.featwright.runtime.internal.merge.RepeatedKey;
import dev.featwright.runtime.internal.row.BadRow;
import java.sql.SQLException;

/** Hears what becomes of a source's rows. Those of a query need nothing, as the table shows which are new. */
public interface Tracker {

    Tracker NONE = new Tracker() {};

    /** In {@link #computed}, for a placeholder. */
    int NO_ROW = -1;

    /** Gives the fault with the row's place. */
    default BadRow rejected(BadRow fault, Batch source, int row) {
        return fault;
    }

    /** Gives the fault with the places of its rows. */
    default Failure repeated(RepeatedKey fault) {
        return fault;
    }

    /** For each of so many working rows, the source row that it was made from. */
    default void computed(Batch source, int[] rows, int count) {}

    /** So many more working rows will be in the next commit. */
    default void handedOver(int count) {}

    /** Comes before each commit. {@code ended} is for the last of a pass that no limit cut short. */
    default void save(TakenParts record, boolean ended) throws SQLException {}
}
