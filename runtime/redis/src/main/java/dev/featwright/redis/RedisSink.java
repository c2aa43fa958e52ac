package dev.featwright.redis;

import dev.featwright.redis.internal.format.KeyText;
import dev.featwright.redis.internal.format.RowEncoder;
import dev.featwright.redis.internal.format.RowHeader;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.spi.OnlineView;
import dev.featwright.runtime.spi.RowReader;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** One delivery. Readers see each row as it arrives, which is safe because the table has committed it. */
final class RedisSink implements Target.Sink {

    private final Buckets buckets;
    private final OnlineView<?, ?> view;
    private final Receipt start;
    private final boolean whole;
    private final Optional<RemovedFeatures> removed;
    private final int keyColumns;
    private final RowEncoder encoder;

    RedisSink(Buckets buckets, OnlineView<?, ?> view, Receipt start, boolean whole, Optional<RemovedFeatures> removed) {
        this.buckets = buckets;
        this.view = view;
        this.start = start;
        this.whole = whole;
        this.removed = removed;
        this.keyColumns = view.definition().key().size();
        this.encoder = new RowEncoder(keyColumns);
    }

    @Override
    public void write(Batch rows) {
        write(rows, RowReader.Gaps.NONE);
    }

    @Override
    public void write(Batch rows, RowReader.Gaps gaps) {
        BinaryOperator<byte[]> completed =
                removed.map(features -> features.keptIn(rows)).orElse((field, value) -> value);
        long now = System.currentTimeMillis();
        for (int row = 0; row < rows.size(); row++) {
            byte[] field = KeyText.of(rows, row, keyColumns);
            long expiry = expiry(rows, row, now);
            if (expiry > now) {
                RowHeader header = new RowHeader(rows.width() - keyColumns, start.columns(), buckets.turn(), expiry);
                buckets.put(field, completed.apply(field, encoder.encode(header, rows, row, gaps)));
            } else {
                buckets.remove(field);
            }
        }
    }

    private long expiry(Batch rows, int row, long now) {
        return start.maxAge() == 0
                ? RowHeader.NEVER
                : Math.floorDiv(view.timeOf(rows, row).orElse(now * 1000), 1000) + start.maxAge();
    }

    @Override
    public void delete(Batch keys) {
        for (int row = 0; row < keys.size(); row++) {
            buckets.remove(KeyText.of(keys, row, keyColumns));
        }
    }

    @Override
    public String commit() {
        return start.withMarks(whole ? buckets.seal() : start.marks() + buckets.finish())
                .text();
    }

    @Override
    public void close() {
        buckets.close();
    }
}
