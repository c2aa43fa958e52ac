package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.shape.Job;
import java.sql.SQLException;

/** How a peer gets the features of source rows into its table. */
interface Transfer {

    int BATCH_SIZE = 5_000;

    /**
     * Computes and stores the source rows {@code s} that the clause keeps.
     *
     * @param allNew whether none of them is stored. A shape with edits breaks that, so only upserts may race on it.
     */
    void run(Job job, String clause, boolean allNew) throws SQLException;
}
