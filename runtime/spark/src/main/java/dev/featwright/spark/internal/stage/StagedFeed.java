package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.call.Effort;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.compute.ChunkFormat;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.key.AscendingRows;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chunks that other machines computed, with their rows brought into the order that the writer needs. */
final class StagedFeed implements Feed {

    private final Layout layout;
    private final Step.Read.Taking taking;
    private final StageReader<Chunk> staged;
    private final Chunk nothing;

    /** The counts and bad rows of the chunks whose rows have gone to be sorted. One goes out with each batch. */
    private final Spool<Chunk> remainders;

    private @Nullable BatchReader rows;

    StagedFeed(Layout layout, Step.Read.Taking taking, StageReader<Chunk> staged) {
        this.layout = layout;
        this.taking = taking;
        this.staged = staged;
        this.nothing = new Chunk(new Batch(layout.working, 0), List.of(), new Effort(0, 0, 0, 0, 0), Chunk.End.OPEN);
        this.remainders = new Spool<>(format(layout), Spool.USUAL_BYTES);
    }

    static ChunkFormat format(Layout layout) {
        return new ChunkFormat(new PackedFormat(layout.working));
    }

    @Override
    public @Nullable Chunk next() {
        if (rows == null) {
            rows = arranged(BatchReader.of(this::nextRows, () -> {}));
        }
        Batch batch = rows.next();
        Chunk remainder = remainders.poll();
        return batch == null ? remainder : with(batch, remainder == null ? nothing : remainder);
    }

    private BatchReader arranged(BatchReader unsorted) {
        List<Integer> identity = Sorter.leading(layout.identity.size());
        if (layout.groups()) {
            return Sorter.sort(unsorted, layout.working, identity, taking.chunkSize());
        }
        return taking.inAnyOrder()
                ? new AscendingRows(unsorted, layout.working, identity, taking.chunkSize())
                : unsorted;
    }

    private @Nullable Batch nextRows() {
        for (Chunk chunk = staged.next(); chunk != null; chunk = staged.next()) {
            remainders.add(with(nothing.rows(), chunk));
            if (chunk.rows().size() > 0) {
                return chunk.rows();
            }
        }
        return null;
    }

    private static Chunk with(Batch rows, Chunk others) {
        return new Chunk(rows, others.rejections(), others.effort(), Chunk.End.OPEN);
    }

    @Override
    public boolean isWhole() {
        return true;
    }

    @Override
    public void close() {
        try (staged;
                remainders) {
            if (rows != null) {
                rows.close();
            }
        }
    }
}
