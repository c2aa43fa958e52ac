package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.StoredRows;

/** Some consecutive rows of a source batch, to be taken in order. */
interface Stretch {

    /** The row after its last. */
    int end();

    /**
     * Adds a source row's working row. False if the filter skips it.
     *
     * @throws BadRow if it cannot be read or computed
     */
    boolean take(int row, StoredRows into);

    /** Once the rows are taken: the time that they took, summed over the threads. */
    long nanos();
}
