package dev.featwright.conformance.model;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import java.util.List;
import java.util.Random;
import javax.sql.DataSource;

/** How one run of a history is made. A {@code limit} or {@code commitEvery} of 0 is none. */
record RunOptions(
        Version version,
        OnChange onChange,
        Fetch fetch,
        OnBadRow onBadRow,
        boolean prune,
        int chunkSize,
        int limit,
        int commitEvery) {

    static RunOptions random(Random random, Subject subject, Version version, boolean reverts) {
        OnChange onChange = random.nextInt(4) == 0 ? OnChange.DEFER : OnChange.BACKFILL;
        Fetch fetch = List.of(
                        Fetch.ALL,
                        Fetch.DELTA,
                        Fetch.DELTA,
                        Fetch.DELTA,
                        subject.cheapFetch(),
                        subject.cheapFetch(),
                        subject.cheapFetch())
                .get(random.nextInt(7));
        int limit = random.nextInt(4) == 0 ? 1 + random.nextInt(5) : 0;
        return new RunOptions(
                version,
                reverts ? OnChange.REVERT : onChange,
                fetch,
                random.nextInt(5) == 0 ? OnBadRow.FAIL : OnBadRow.QUARANTINE,
                limit == 0 && random.nextBoolean(),
                List.of(1, 2, 3, 7, 1000).get(random.nextInt(5)),
                limit,
                random.nextInt(3) == 0 ? 1 + random.nextInt(6) : 0);
    }

    Pipeline<?, ?, ?> on(DataSource database, Subject subject) {
        Pipeline<?, ?, ?> pipeline = subject.on(database, version)
                .onChange(onChange)
                .fetch(fetch)
                .onBadRow(onBadRow)
                .prune(prune)
                .allowEmptySource(true)
                .chunkSize(chunkSize);
        pipeline = limit > 0 ? pipeline.limit(limit) : pipeline;
        return commitEvery > 0 ? pipeline.commitEvery(commitEvery) : pipeline;
    }

    /** Whether the run leaves nothing for later. */
    boolean isComplete() {
        return limit == 0 && onChange != OnChange.DEFER;
    }
}
