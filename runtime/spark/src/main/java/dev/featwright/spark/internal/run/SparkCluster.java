package dev.featwright.spark.internal.run;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.internal.rows.BatchPlans;
import dev.featwright.spark.internal.rows.Streaming;
import dev.featwright.spark.internal.set.SetHandle;
import dev.featwright.spark.internal.set.Shipping;
import dev.featwright.spark.internal.stage.Assignment;
import dev.featwright.spark.internal.stage.Cluster;
import dev.featwright.spark.internal.stage.ClusterSupply;
import java.util.Optional;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;

/** A dataset as the source of a run: each pass over it is one Spark job. */
public final class SparkCluster implements Cluster {

    private final SetHandle<?> set;
    private final Dataset<?> rows;
    private final SparkDatabase database;

    private SparkCluster(SetHandle<?> set, Dataset<?> rows, SparkDatabase database) {
        this.set = set;
        this.rows = rows;
        this.database = database;
    }

    public static <R> RunReport run(
            SetHandle<R> set, Dataset<?> rows, SparkDatabase database, Optional<String> sourceName) {
        Streaming.refuse(rows);
        Shipping.require(database, "The database", "Connect inside the lambda");
        // Refuses a dataset that does not fit, before any DDL.
        BatchPlans.select(rows, set.definition().inputs());
        return ClusterSupply.run(
                new SparkCluster(set, rows, database),
                sourceName,
                set.pipeline(database.open()).workload());
    }

    @Override
    public Pass start(Assignment assignment) {
        Tasks<?> tasks = new Tasks<>(set, database, assignment);
        try {
            Schema inputs = set.definition().inputs();
            Assignment.Delta delta = assignment.delta();
            JavaRDD<Batch> all = BatchPlans.read(
                    delta == null ? rows : BatchPlans.sorted(rows, inputs.select(delta.order())),
                    inputs.select(assignment.inputs()),
                    assignment.chunkSize());
            JavaRDD<Batch> wanted = delta == null ? all : spreadDelta(tasks, all);
            return SparkPass.start(wanted.mapPartitions(tasks::stage).setName("Featwright: " + assignment.table()));
        } catch (Exception e) {
            throw SparkPass.failure(e);
        }
    }

    /** New rows tend to have the greatest keys, so one task would otherwise compute them all. */
    private JavaRDD<Batch> spreadDelta(Tasks<?> tasks, JavaRDD<Batch> sorted) {
        // Each task connects and makes its collaborators, so a small source gets only enough to keep the cores busy.
        int ways = Math.min(
                rows.sparkSession().sessionState().conf().defaultNumShufflePartitions(),
                Math.max(sorted.getNumPartitions(), 2 * sorted.context().defaultParallelism()));
        return sorted.mapPartitionsToPair(partition -> tasks.sift(partition, ways))
                .partitionBy(new HashPartitioner(ways))
                .values()
                .mapPartitions(tasks::unpack);
    }
}
