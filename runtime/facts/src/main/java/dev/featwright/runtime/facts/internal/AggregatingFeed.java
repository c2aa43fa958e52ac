package dev.featwright.runtime.facts.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Effort;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.key.KeyGroups;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.write.ChunkWriter;
import dev.featwright.runtime.spi.Aggregation;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts all the facts by entity, and then gives the rows of the entities that have changed. The chunks before those have
 * no rows, and tell of the facts that were read.
 */
final class AggregatingFeed implements Feed {

    private static final int SORTED_ROWS = 5000;

    private final Context context;
    private final Aggregation<?> aggregation;
    private final Layout ofFacts;
    private final Feed facts;
    private final Step.Aggregate step;
    private final Step.Store store;
    private final Sorter sorter;
    private final Batch noRows;
    private OptionalLong newest = OptionalLong.empty();
    private @Nullable ChangedEntities changed;

    AggregatingFeed(Context context, Feed facts, Step.Aggregate step, Step.Store store) {
        this.context = context;
        this.aggregation = context.placement().definition().aggregation().orElseThrow();
        this.ofFacts = aggregation.facts().layout();
        this.facts = facts;
        this.step = step;
        this.store = store;
        this.sorter = new Sorter(ofFacts.working, Sorter.leading(ofFacts.key.size()));
        this.noRows = new Batch(context.layout().working, 0);
    }

    @Override
    public @Nullable Chunk next() {
        Chunk read = changed == null ? facts.next() : null;
        if (read != null) {
            add(Stamps.withoutPlaceholders(ofFacts, read.rows()));
            return new Chunk(noRows, read.rejections(), read.effort(), Chunk.End.OPEN);
        }
        long start = System.nanoTime();
        if (changed == null) {
            changed = compareWithStored();
        }
        Batch rows = changed.next(step.chunkSize());
        Effort effort = new Effort(0, 0, 0, 0, System.nanoTime() - start);
        return rows.size() == 0 ? null : new Chunk(rows, List.of(), effort, Chunk.End.OPEN);
    }

    private void add(Batch good) {
        Vector times = good.vector(ofFacts.key.size());
        newest = LongStream.concat(
                        newest.stream(), IntStream.range(0, good.size()).mapToLong(times::getLong))
                .max();
        sorter.add(good);
    }

    private ChangedEntities compareWithStored() {
        // The session must be free for the next query.
        facts.close();
        if (newest.isEmpty() && step.refuseEmpty()) {
            throw ChunkWriter.emptySource("this run", context.placement());
        }
        Aggregation.Pass pass = aggregation.open(newest.orElse(0), step.completeThrough());
        KeyGroups entities = new KeyGroups(sorter.sorted(SORTED_ROWS), ofFacts.key.size());
        StoredEntities stored = new StoredEntities(context, step, store, SORTED_ROWS);
        return new ChangedEntities(
                context.layout(),
                ofFacts,
                entities,
                stored,
                pass,
                store.freshness().stamp());
    }

    @Override
    public boolean isWhole() {
        return true;
    }

    @Override
    public void close() {
        try (sorter;
                facts) {
            if (changed != null) {
                changed.close();
            }
        }
    }
}
