package dev.featwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Write;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Delta table that meets other logic, another key or another owner. */
class DeltaChangesTest {

    private static final AtomicInteger READINGS = new AtomicInteger();

    private final SparkSession spark = TestSpark.session();

    @TempDir
    private Path folder;

    @FeatureSet(key = "id", table = "fees")
    record Fee(long id, long amount) {

        /** What is charged. */
        @Feature
        long fee() {
            return 10 / amount;
        }
    }

    @FeatureSet(key = "id", table = "fees")
    record RaisedFee(long id, long amount) {

        @Feature
        long fee() {
            return 20 / amount;
        }
    }

    @FeatureSet(key = "id", eventTime = "amount", table = "fees")
    record FeeHistory(long id, long amount, @Feature long fee) {}

    @FeatureSet(key = "id")
    record Risk(@Feature long amount, long id) {}

    private Dataset<Row> sales(int count, int amount) {
        return spark.range(0, count, 1, 1).selectExpr("id", "bigint(" + amount + ") AS amount");
    }

    private String place() {
        return folder.resolve("a table").toString();
    }

    private Dataset<Row> stored() {
        return spark.read().format("delta").load(place());
    }

    private List<Long> fees() {
        return stored().sort("id").select("fee").as(Encoders.LONG()).collectAsList();
    }

    private OutputReport writeOld(int count, OnChange onChange) {
        return Spark.toDelta(
                FeeFeatureSet.DEFINITION,
                sales(count, 1),
                place(),
                database -> FeeFeatureSet.on(database).onChange(onChange));
    }

    @Test
    void rowsOfOtherLogicAreCountedAndAnOldDeploymentStops() {
        writeOld(3, OnChange.BACKFILL);
        assertThat(stored().schema().apply("fee").getComment().get()).isEqualTo("What is charged.");
        assertThatThrownBy(() -> Spark.toDelta(RaisedFeeFeatureSet.DEFINITION, sales(1, 0), place()))
                .hasMessageStartingWith("Bad row");
        assertThat(writeOld(1, OnChange.BACKFILL)).isEqualTo(new OutputReport(0, 0, 0, 0));

        assertThat(Spark.toDelta(RaisedFeeFeatureSet.DEFINITION, sales(2, 1), place()))
                .isEqualTo(new OutputReport(0, 2, 0, 1));
        assertThatThrownBy(() -> writeOld(3, OnChange.BACKFILL)).hasMessageContaining("OnChange.REVERT");
        assertThat(fees()).containsExactly(20L, 20L, 10L);

        assertThat(writeOld(1, OnChange.REVERT)).isEqualTo(new OutputReport(0, 1, 0, 1));
        assertThat(writeOld(1, OnChange.ACCEPT).stale()).isZero();
        assertThat(writeOld(1, OnChange.BACKFILL).stale()).isZero();
        assertThat(fees()).containsExactly(10L, 20L, 10L);
    }

    @Test
    void aSourceThatEmptiesAfterItsFirstReadingDeletesNothing() {
        writeOld(2, OnChange.BACKFILL);
        Dataset<Row> fleeting = sales(1, 5).filter((FilterFunction<Row>) row -> READINGS.getAndIncrement() == 0);

        OutputReport report = Spark.toDelta(
                FeeFeatureSet.DEFINITION,
                fleeting,
                place(),
                database -> FeeFeatureSet.on(database).write(Write.OVERWRITE));

        assertThat(report).isEqualTo(new OutputReport(0, 1, 1, 0));
        assertThat(fees()).containsExactly(2L);
    }

    @Test
    void aNewerFormatAndAStreamAreRefused() {
        writeOld(1, OnChange.BACKFILL);
        spark.sql("ALTER TABLE delta.`" + place() + "` SET TBLPROPERTIES ('featwright.format' = '2')");
        Dataset<Row> stream = spark.readStream().format("rate").load().selectExpr("value AS id", "value AS amount");

        assertThatThrownBy(() -> writeOld(2, OnChange.BACKFILL)).hasMessageContaining("is in format 2");
        assertThatThrownBy(() -> Spark.toDelta(FeeFeatureSet.DEFINITION, stream, place()))
                .hasMessageContaining("foreachBatch");
        assertThatThrownBy(() -> Spark.run(FeeFeatureSet.DEFINITION, stream, SparkDatabase.at("jdbc:none")))
                .hasMessageContaining("foreachBatch");
        assertThat(fees()).containsExactly(10L);
    }

    @Test
    void anotherSetOrAShorterKeyIsRefused() {
        Spark.toDelta(
                FeeHistoryFeatureSet.DEFINITION,
                spark.sql("SELECT * FROM VALUES (0, 1, 7), (0, 2, 8), (5, 1, 9) t(id, amount, fee)"),
                place());

        assertThatThrownBy(() -> writeOld(1, OnChange.BACKFILL))
                .hasMessageContaining("has a row for each [id, amount], and Fee for each [id]");
        assertThatThrownBy(() -> Spark.toDelta(
                        RiskFeatureSet.DEFINITION,
                        sales(1, 1),
                        place(),
                        database -> RiskFeatureSet.on(database).write(Write.OVERWRITE)))
                .hasMessageContaining("holds fees");
        assertThat(fees()).containsExactlyInAnyOrder(7L, 8L, 9L);
    }

    @Test
    void somebodysRowsAreTakenOverOnlyAsTheErrorSays() {
        sales(3, 1).write().format("delta").save(place());

        assertThatThrownBy(() -> writeOld(1, OnChange.BACKFILL))
                .hasMessageContaining("rows that Featwright did not write")
                .satisfies(refusal ->
                        spark.sql(String.valueOf(refusal.getMessage()).split("run: ", 2)[1]));

        assertThat(writeOld(1, OnChange.BACKFILL)).isEqualTo(new OutputReport(0, 1, 0, 2));
    }

    @Test
    void anEmptyPartitionedTableIsAdopted() {
        spark.sql("CREATE TABLE delta.`" + place()
                + "` (id BIGINT NOT NULL, fee BIGINT) USING delta PARTITIONED BY (fee)");

        assertThat(writeOld(2, OnChange.BACKFILL)).isEqualTo(new OutputReport(2, 0, 0, 0));
        assertThat(writeOld(2, OnChange.BACKFILL)).isEqualTo(new OutputReport(0, 0, 0, 0));
        assertThatThrownBy(() -> Spark.toDelta(FeeFeatureSet.DEFINITION, sales(1, 2), place() + "/inner"))
                .hasMessageContaining("inner");
        assertThat(fees()).containsExactly(10L, 10L);
    }

    @Test
    void optionsThatCouldNotBeKeptAreRefused() {
        assertThatThrownBy(() -> Spark.toDelta(
                        FeeFeatureSet.DEFINITION,
                        sales(2, 1),
                        place(),
                        database -> FeeFeatureSet.on(database).prune(true).filter(sale -> sale.id() > 0)))
                .hasMessageContaining("keeps the keys of filtered rows");
        assertThatThrownBy(() -> Spark.toDelta(
                        FeeFeatureSet.DEFINITION,
                        sales(2, 1),
                        place(),
                        database -> FeeFeatureSet.on(database).ddl(Ddl.NONE)))
                .hasMessageContaining("Leave ddl(...) out");
        assertThat(folder).isEmptyDirectory();
    }
}
