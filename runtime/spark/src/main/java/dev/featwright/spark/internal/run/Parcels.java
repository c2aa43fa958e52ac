package dev.featwright.spark.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.spark.internal.rows.BatchBytes;
import dev.featwright.spark.internal.rows.Iterators;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import scala.Tuple2;

/**
 * Rows on their way through a shuffle. A row's task follows from its key alone: a lost partition that is made again may
 * come in another order, and any row that then went another way would be lost or doubled.
 */
record Parcels(Schema schema, List<Integer> key) {

    Stream<Tuple2<Integer, byte[]>> deal(Batch batch, int ways) {
        Keys keys = Keys.at(batch, key);
        long[] byWay = new long[batch.size()];
        Arrays.setAll(byWay, row -> ((long) Math.floorMod(keys.digest(row, row + 1), ways) << Integer.SIZE) | row);
        Arrays.sort(byWay);
        int[] rows = Arrays.stream(byWay).mapToInt(entry -> (int) entry).toArray();
        List<Tuple2<Integer, byte[]>> parcels = new ArrayList<>();
        for (int start = 0, end = 1; start < rows.length; end++) {
            if (end == rows.length || way(byWay[end]) != way(byWay[start])) {
                parcels.add(new Tuple2<>(way(byWay[start]), BatchBytes.pack(batch.pick(rows, start, end))));
                start = end;
            }
        }
        return parcels.stream();
    }

    BatchReader open(Iterator<byte[]> parcels) {
        return Iterators.reader(Iterators.map(parcels, parcel -> BatchBytes.unpack(schema, parcel)));
    }

    private static int way(long entry) {
        return (int) (entry >> Integer.SIZE);
    }
}
