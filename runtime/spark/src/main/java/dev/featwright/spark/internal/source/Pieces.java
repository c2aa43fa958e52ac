package dev.featwright.spark.internal.source;

import dev.featwright.spark.internal.rows.Iterators;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Cuts partitions of any size into small ones, in the same order, since the driver fetches a partition whole. */
@SuppressWarnings("serial") // Its lambdas call private methods.
final class Pieces extends Partitioner {

    static final int BYTES = 8 << 20;

    private static final long serialVersionUID = 1L;

    private final int count;

    private Pieces(long totalBytes) {
        this.count = Math.toIntExact(totalBytes / BYTES + 1);
    }

    /** Runs a job to measure the partitions, which should therefore be persisted. */
    static JavaRDD<byte[]> of(JavaRDD<byte[]> items) {
        List<Long> sizes = items.mapPartitions(Pieces::size).collect();
        long[] starts = new long[sizes.size() + 1];
        for (int at = 0; at < sizes.size(); at++) {
            starts[at + 1] = starts[at] + sizes.get(at);
        }
        return JavaPairRDD.fromJavaRDD(
                        items.mapPartitionsWithIndex((index, partition) -> placed(partition, starts[index]), false))
                .repartitionAndSortWithinPartitions(new Pieces(starts[sizes.size()]))
                .values();
    }

    private static Iterator<Long> size(Iterator<byte[]> partition) {
        long bytes = 0;
        while (partition.hasNext()) {
            bytes += partition.next().length;
        }
        return List.of(bytes).iterator();
    }

    /** Each item under the position of its first byte. */
    private static Iterator<Tuple2<Long, byte[]>> placed(Iterator<byte[]> partition, long start) {
        AtomicLong position = new AtomicLong(start);
        return Iterators.map(partition, item -> new Tuple2<>(position.getAndAdd(item.length), item));
    }

    @Override
    public int numPartitions() {
        return count;
    }

    /** A partition that is computed again after a loss may have grown. */
    @Override
    public int getPartition(Object position) {
        return (int) Math.min((Long) position / BYTES, count - 1);
    }
}
