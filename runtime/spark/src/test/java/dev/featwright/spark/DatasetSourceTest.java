package dev.featwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.contract.SourceContract;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.spark.MapOutputTrackerMaster;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class DatasetSourceTest extends SourceContract {

    private static final AtomicBoolean REVERSED = new AtomicBoolean();

    private final SparkSession spark = TestSpark.session();

    @Override
    protected void store(dev.featwright.contract.Table table) {
        Datasets.of(table)
                .write()
                .mode("overwrite")
                .parquet(folder.resolve(table.name()).toString());
    }

    /** A dataset keeps the list of its files, so each run makes a new one. */
    @Override
    protected Source source(String table) {
        Supplier<Source> current =
                () -> Spark.source(spark.read().parquet(folder.resolve(table).toString()));
        return new Source() {
            @Override
            public String name() {
                return table;
            }

            @Override
            public List<Source.Part> parts() {
                return current.get().parts();
            }

            @Override
            public Schema describe() {
                return current.get().describe();
            }
        };
    }

    @Test
    void aPartitionLargerThanAnyResultMayBeArrivesWholeAndInOrder() {
        int rows = 6000;
        Dataset<Row> large =
                spark.range(0, rows, 1, 1).selectExpr("id", "CAST(repeat('x', 10000) AS BINARY) AS content");
        Schema columns = new Schema(List.of(Column.of("id", ValueType.LONG), Column.of("content", ValueType.BYTES)));

        long next = 0;
        try (Source.Rows read = Spark.source(large).parts().get(0).open(columns, 100)) {
            for (Batch batch = read.next(); batch != null; batch = read.next()) {
                assertThat(batch.size()).isEqualTo(100);
                assertThat(batch.vector(0).getLong(0)).isEqualTo(next);
                assertThat((byte[]) batch.vector(1).getObject(99)).hasSize(10_000);
                next += batch.size();
            }
        }

        assertThat(next).isEqualTo(rows);
        assertThatThrownBy(() -> large.toJavaRDD().toLocalIterator().hasNext()).hasMessageContaining("maxResultSize");
    }

    @Test
    void aLostPartitionIsReadOnOnlyIfItComesAgainAsItWas() {
        REVERSED.set(false);
        assertThat(idsReadThroughALoss(() -> {}))
                .isEqualTo(LongStream.range(0, 1000).boxed().toList());

        assertThatThrownBy(() -> idsReadThroughALoss(() -> REVERSED.set(true)))
                .hasMessageContaining("Spark lost a partition");
    }

    private List<Long> idsReadThroughALoss(Runnable meanwhile) {
        Dataset<Row> rows = spark.range(0, 1000, 1, 1)
                .map((MapFunction<Long, Long>) id -> REVERSED.get() ? 999 - id : id, Encoders.LONG())
                .selectExpr("value AS id", "CAST(repeat('x', 10000) AS BINARY) AS content");
        Schema columns = new Schema(List.of(Column.of("id", ValueType.LONG), Column.of("content", ValueType.BYTES)));
        List<Long> ids = new ArrayList<>();
        try (Source.Rows read = Spark.source(rows).parts().get(0).open(columns, 1)) {
            for (Batch batch = read.next(); batch != null; batch = read.next()) {
                if (ids.isEmpty()) {
                    meanwhile.run();
                    loseWhatTheExecutorHolds();
                }
                ids.add(batch.vector(0).getLong(0));
            }
        }
        return ids;
    }

    private void loseWhatTheExecutorHolds() {
        SparkEnv environment = spark.sparkContext().env();
        JavaSparkContext.fromSparkContext(spark.sparkContext())
                .getPersistentRDDs()
                .keySet()
                .forEach(id -> environment.blockManager().master().removeRdd(id, true));
        ((MapOutputTrackerMaster) environment.mapOutputTracker()).removeOutputsOnExecutor(environment.executorId());
    }

    @Test
    void aJobThatFailsStopsTheRunAndKeepsNothing() {
        int kept = spark.sparkContext().getPersistentRDDs().size();
        Source source = Spark.source("shares", spark.range(9).selectExpr("id", "1 AS part", "9 DIV (id - 5) AS whole"));
        var pipeline = ShareFeatureSet.on(Jdbi.create("jdbc:sqlite:" + folder.resolve("shares.db")))
                .from(source);

        pipeline.validate();

        assertThatThrownBy(pipeline::run)
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll("Could not read shares", "DIVIDE_BY_ZERO");
        assertThat(spark.sparkContext().getPersistentRDDs().size()).isLessThanOrEqualTo(kept);
    }
}
