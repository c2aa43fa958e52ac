package dev.featwright.spark.internal.run;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.spark.internal.stage.Cluster;
import dev.featwright.spark.internal.stage.Receipt;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.Iterator;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * A running job whose partitions each give one receipt. Spark hands on the result of only one attempt at a partition,
 * and does so at once, so the table is written while later partitions are computed.
 */
final class SparkPass implements Cluster.Pass {

    private final int partitions;
    private final Map<Object, Receipt> arrived = new HashMap<>();
    private @Nullable FutureAction<BoxedUnit> job;
    private @Nullable Throwable failure;
    private int next;

    private SparkPass(int partitions) {
        this.partitions = partitions;
    }

    static SparkPass start(JavaRDD<Receipt> receipts) {
        SparkPass pass = new SparkPass(receipts.getNumPartitions());
        FutureAction<BoxedUnit> job = receipts.context()
                .submitJob(
                        receipts.rdd(),
                        (Function1<Iterator<Receipt>, Receipt> & Serializable) Iterator::next,
                        CollectionConverters.asScala(IntStream.range(0, pass.partitions)
                                        .<Object>mapToObj(Integer::valueOf)
                                        .toList())
                                .toList(),
                        pass::arrive,
                        () -> BoxedUnit.UNIT);
        pass.job = job;
        job.onComplete(
                outcome -> outcome.isFailure() ? pass.fail(outcome.failed().get()) : BoxedUnit.UNIT,
                ExecutionContext.fromExecutor(Runnable::run));
        return pass;
    }

    /** In a task's own words where it has some. Spark's hold a whole stack trace, and perhaps a source's URL. */
    static Failure failure(Throwable thrown) {
        if (thrown instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        if (thrown.getCause() instanceof FeatwrightException own) {
            return new Failure(
                    own.stage(),
                    "A Spark task failed: " + Secrets.redact(String.valueOf(own.getMessage())),
                    Secrets.redact(thrown));
        }
        if (thrown.getCause() instanceof TransferException own) {
            return new Failure(Stage.FETCH, Secrets.redact(String.valueOf(own.getMessage())), Secrets.redact(thrown));
        }
        String firstLine = thrown.toString().lines().findFirst().orElse("");
        return new Failure(Stage.FETCH, "The Spark job failed: " + Secrets.redact(firstLine), Secrets.redact(thrown));
    }

    private synchronized BoxedUnit arrive(Object partition, Receipt receipt) {
        arrived.put(partition, receipt);
        notifyAll();
        return BoxedUnit.UNIT;
    }

    private synchronized BoxedUnit fail(Throwable cause) {
        failure = cause;
        notifyAll();
        return BoxedUnit.UNIT;
    }

    @Override
    public synchronized @Nullable Receipt next() throws InterruptedException {
        while (failure == null && next < partitions && !arrived.containsKey(next)) {
            wait();
        }
        if (failure != null) {
            throw failure(failure);
        }
        return next < partitions ? arrived.remove(next++) : null;
    }

    @Override
    public void close() {
        if (job != null && !job.isCompleted()) {
            job.cancel(Option.apply("as its run has ended"));
        }
    }
}
