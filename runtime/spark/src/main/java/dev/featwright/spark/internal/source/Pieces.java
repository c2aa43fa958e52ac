package dev.featwright.spark.internal.source;

import dev.featwright.runtime.TransferException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.zip.CRC32C;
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
        List<Extent> extents = items.mapPartitions(Pieces::measure).collect();
        long[] starts = new long[extents.size() + 1];
        long[] checksums = new long[extents.size()];
        for (int at = 0; at < extents.size(); at++) {
            starts[at + 1] = starts[at] + extents.get(at).bytes();
            checksums[at] = extents.get(at).checksum();
        }
        return JavaPairRDD.fromJavaRDD(items.mapPartitionsWithIndex(
                        (index, partition) -> new Placed(
                                partition,
                                starts[index],
                                new Extent(starts[index + 1] - starts[index], checksums[index])),
                        false))
                .repartitionAndSortWithinPartitions(new Pieces(starts[extents.size()]))
                .values();
    }

    private static Iterator<Extent> measure(Iterator<byte[]> partition) {
        long bytes = 0;
        CRC32C checksum = new CRC32C();
        while (partition.hasNext()) {
            byte[] item = partition.next();
            bytes += item.length;
            checksum.update(item);
        }
        return List.of(new Extent(bytes, checksum.getValue())).iterator();
    }

    private record Extent(long bytes, long checksum) implements Serializable {}

    /**
     * Each item under the position of its first byte. A lost partition that is made again may come in another order, as
     * it does after any shuffle. The driver may have fetched a part of it, and would then miss rows or take them twice.
     */
    private static final class Placed implements Iterator<Tuple2<Long, byte[]>> {

        private final Iterator<byte[]> items;
        private final long start;
        private final Extent measured;
        private final CRC32C checksum = new CRC32C();
        private long bytes;

        Placed(Iterator<byte[]> items, long start, Extent measured) {
            this.items = items;
            this.start = start;
            this.measured = measured;
        }

        @Override
        public boolean hasNext() {
            boolean more = items.hasNext();
            if (!more && !measured.equals(new Extent(bytes, checksum.getValue()))) {
                throw new TransferException(
                        "Spark lost a partition, and made it again with other rows or in another "
                                + "order. Run again. A dataset that is checkpointed, or sorted by a unique key, survives that.");
            }
            return more;
        }

        @Override
        public Tuple2<Long, byte[]> next() {
            byte[] item = items.next();
            long position = start + bytes;
            bytes += item.length;
            checksum.update(item);
            return new Tuple2<>(position, item);
        }
    }

    @Override
    public int numPartitions() {
        return count;
    }

    /** A partition that is computed again after a loss may have grown, which only its end shows. */
    @Override
    public int getPartition(Object position) {
        return (int) Math.min((Long) position / BYTES, count - 1);
    }
}
