package dev.featwright.spark.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.internal.rows.Iterators;
import dev.featwright.spark.internal.set.SetHandle;
import dev.featwright.spark.internal.stage.Assignment;
import dev.featwright.spark.internal.stage.ClusterTask;
import dev.featwright.spark.internal.stage.Receipt;
import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/** What executors do with a partition. One that is empty needs neither a connection nor collaborators. */
record Tasks<R>(SetHandle<R> set, SparkDatabase database, Assignment assignment) implements Serializable {

    /** The partition's share of the delta, in parcels for so many tasks. */
    Iterator<Tuple2<Integer, byte[]>> sift(Iterator<Batch> partition, int ways) {
        if (!partition.hasNext()) {
            return Collections.emptyIterator();
        }
        BatchReader delta = task().sift(Iterators.reader(partition));
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) ended -> delta.close());
        Parcels parcels = parcels();
        return chunks(delta).flatMap(batch -> parcels.deal(batch, ways)).iterator();
    }

    Iterator<Batch> unpack(Iterator<byte[]> partition) {
        return chunks(parcels().open(partition)).iterator();
    }

    Iterator<Receipt> stage(Iterator<Batch> partition) {
        return List.of(partition.hasNext() ? stage(Iterators.reader(partition)) : Receipt.NO_ROWS)
                .iterator();
    }

    private Receipt stage(BatchReader rows) {
        if (assignment.computing() == null) {
            return task().copy(rows);
        }
        Workload<R> pipeline = set.pipeline(database.open()).workload();
        return task().compute(
                        rows, pipeline.computation(), pipeline.job().options().filter());
    }

    private ClusterTask<R> task() {
        return new ClusterTask<>(set.definition(), database.open(), assignment);
    }

    private Stream<Batch> chunks(BatchReader rows) {
        return Iterators.batches(new Chunked(rows, inputs(), assignment.chunkSize()));
    }

    private Parcels parcels() {
        return new Parcels(inputs(), Objects.requireNonNull(assignment.delta()).order());
    }

    private Schema inputs() {
        return set.definition().inputs().select(assignment.inputs());
    }

    /** A lambda's own text could hold a password. */
    @Override
    public String toString() {
        return "Featwright";
    }
}
