package dev.featwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.contract.OnlineRetail;
import dev.featwright.delta.Delta;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Source;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark's values against those of one JVM. The JVM's zone and the session's differ, and neither is UTC. */
class SameValuesTest {

    private static final List<Specimen> SPECIMENS = Specimen.random(Long.getLong("featwright.spark.seed", 1), 1500);

    private final SparkSession spark = TestSpark.session();

    @TempDir
    private Path folder;

    @FeatureSet(key = "line_id")
    record RetailLine(
            long lineId,
            @Feature String description,
            int quantity,
            LocalDateTime invoicedAt,
            BigDecimal unitPrice,
            @Feature Long customerId) {

        @Feature
        BigDecimal revenue() {
            return unitPrice.multiply(BigDecimal.valueOf(quantity));
        }

        @Feature
        double unitsPerPound() {
            return 1 / unitPrice.doubleValue();
        }

        @Feature
        LocalDateTime dueAt() {
            return invoicedAt.plusDays(30);
        }
    }

    private static Dataset<Row> specimens(SparkSession session) {
        return session.createDataFrame(
                        SPECIMENS.stream().map(Specimen::toRow).toList(), StructType.fromDDL(Specimen.SPARK_TYPES))
                .repartition(2);
    }

    private static List<SpecimenFeatures> expected() {
        return SPECIMENS.stream().map(SpecimenFeatureCompute::compute).toList();
    }

    private static List<SpecimenFeatures> specimensIn(Source source) {
        return Outputs.read(SpecimenFeatureSet.DEFINITION, source).stream()
                .sorted(Comparator.comparing(SpecimenFeatures::id))
                .toList();
    }

    @Test
    void everyTypeIsComputedAlike() {
        Dataset<Row> features = Spark.compute(SpecimenFeatureSet.DEFINITION, specimens(spark));

        assertThat(specimensIn(Spark.source(features))).isEqualTo(expected());
    }

    @Test
    void sparksOwnDecodersSeeTheSameValues() {
        Dataset<Row> features = Spark.compute(SpecimenFeatureSet.DEFINITION, specimens(spark));

        assertThat(features.select("tiny", "small", "amount", "price", "born", "booked", "seen", "waited", "id")
                        .collectAsList())
                .containsExactlyInAnyOrderElementsOf(expected().stream()
                        .map(it -> RowFactory.create(
                                it.tiny(),
                                it.small(),
                                it.amount(),
                                it.price(),
                                it.born(),
                                it.booked(),
                                it.seen(),
                                it.waited(),
                                it.id()))
                        .toList());
    }

    @Test
    void noSettingOfTheSessionChangesAValueInAFile() {
        SparkSession legacy = spark.newSession();
        legacy.conf().set("spark.sql.datetime.java8API.enabled", false);
        legacy.conf().set("spark.sql.ansi.enabled", false);
        legacy.conf().set("spark.sql.codegen.wholeStage", false);
        legacy.conf().set("spark.sql.codegen.factoryMode", "NO_CODEGEN");
        legacy.conf().set("spark.sql.parquet.datetimeRebaseModeInWrite", "LEGACY");
        legacy.conf().set("spark.sql.parquet.int96RebaseModeInWrite", "LEGACY");
        Path parquet = folder.resolve("parquet");

        Spark.toParquet(SpecimenFeatureSet.DEFINITION, specimens(legacy), parquet.toString());

        assertThat(specimensIn(Parquet.folder(parquet))).isEqualTo(expected());
        assertThat(legacy.conf().get("spark.sql.parquet.datetimeRebaseModeInWrite"))
                .isEqualTo("LEGACY");
    }

    @Test
    void everyTypeSurvivesDeltaAndIsFoundUnchanged() {
        Spark.toDelta(SpecimenFeatureSet.DEFINITION, specimens(spark), folder.toString());

        assertThat(Spark.toDelta(SpecimenFeatureSet.DEFINITION, specimens(spark), folder.toString()))
                .isEqualTo(new OutputReport(0, 0, 0, 0));
        assertThat(specimensIn(Delta.table(folder))).isEqualTo(expected());
    }

    @Test
    void aValueThatCannotBeKeptIsRefused() {
        Dataset<Row> one = specimens(spark).where("id = 3").coalesce(1);
        Map.of(
                        "note", List.of("CAST(X'C328' AS STRING)", "is not valid UTF-8"),
                        "born", List.of("DATE '+10000-01-01'", "outside the years 1 to 9999"),
                        "price", List.of("0.001", "more than 2 digits after the point"),
                        "embedding", List.of("array(float(1), NULL)", "a NULL element"))
                .forEach((column, bad) -> assertThatThrownBy(() -> Spark.compute(
                                        SpecimenFeatureSet.DEFINITION,
                                        one.withColumn(column, org.apache.spark.sql.functions.expr(bad.get(0))))
                                .collectAsList())
                        .hasMessageContainingAll("(id = 3)", '"' + column + '"', bad.get(1)));
    }

    @Test
    void onlineRetailIsComputedAlike() {
        Dataset<Row> lines = spark.read()
                .option("header", true)
                .option("escape", "\"")
                .csv(OnlineRetail.file().toString())
                .toDF(OnlineRetail.table().names().toArray(String[]::new));
        Map<Long, RetailLineFeatures> expected = new HashMap<>();
        OnlineRetail.table()
                .forEachRow(line -> expected.put(
                        (Long) line.get(0),
                        RetailLineFeatureCompute.compute(new RetailLine(
                                (Long) line.get(0),
                                (String) line.get(3),
                                (Integer) line.get(4),
                                (LocalDateTime) line.get(5),
                                (BigDecimal) line.get(6),
                                (Long) line.get(7)))));

        List<RetailLineFeatures> found = Outputs.read(
                RetailLineFeatureSet.DEFINITION, Spark.source(Spark.compute(RetailLineFeatureSet.DEFINITION, lines)));

        assertThat(found.size()).isEqualTo(541_909);
        assertThat(found.stream()
                        .filter(row -> !row.equals(expected.remove(row.lineId())))
                        .limit(3))
                .isEmpty();
    }
}
