package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.books.Rejection;
import dev.featwright.runtime.internal.call.Effort;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Format;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Chunks as bytes. */
public record ChunkFormat(Format<Batch> rows) implements Format<Chunk> {

    private static final int HEADER_BYTES = 64;

    @Override
    public long weight(Chunk chunk) {
        long rejections = chunk.rejections().stream()
                .mapToLong(bad -> HEADER_BYTES
                        + 3L
                                * (bad.key().length()
                                        + bad.cause().length()
                                        + bad.row().length()))
                .sum();
        return HEADER_BYTES + rows.weight(chunk.rows()) + rejections;
    }

    @Override
    public void write(Chunk chunk, ByteBuffer out) {
        rows.write(chunk.rows(), out);
        out.putInt(chunk.rejections().size());
        for (Rejection bad : chunk.rejections()) {
            out.putLong(bad.id());
            Stream.of(bad.key(), bad.cause(), bad.row()).forEach(text -> BatchFormat.putText(out, text));
        }
        Effort effort = chunk.effort();
        out.putInt(effort.fetched()).putInt(effort.filtered()).putInt(effort.nonFinite());
        out.putLong(effort.fetchNanos()).putLong(effort.computeNanos());
        BatchFormat.putText(out, chunk.end().name());
    }

    @Override
    public Chunk read(ByteBuffer in) {
        Batch batch = rows.read(in);
        List<Rejection> rejections = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            rejections.add(new Rejection(
                    in.getLong(), BatchFormat.getText(in), BatchFormat.getText(in), BatchFormat.getText(in)));
        }
        Effort effort = new Effort(in.getInt(), in.getInt(), in.getInt(), in.getLong(), in.getLong());
        return new Chunk(batch, rejections, effort, Chunk.End.valueOf(BatchFormat.getText(in)));
    }
}
