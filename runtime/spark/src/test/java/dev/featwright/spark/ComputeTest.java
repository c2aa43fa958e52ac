package dev.featwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.runtime.FeatwrightException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComputeTest {

    private final SparkSession spark = TestSpark.session();

    @FeatureSet(key = "quote_id")
    record Quote(
            long quoteId,
            double amount,
            @Feature @FeatureColumn(source = "address.city") String city) {

        /** The amount in euros. */
        @Feature
        double euros(Rates rates) {
            return amount * rates.rate;
        }
    }

    /** Not serialisable. */
    static final class Rates {
        final double rate;

        Rates(double rate) {
            this.rate = rate;
        }
    }

    @FeatureSet(key = "id")
    record Share(long id, int part, int whole) {

        @Feature
        double ratio() {
            return (double) part / whole;
        }

        @Feature
        int rest() {
            return 100 / (whole + 1);
        }
    }

    private Dataset<Row> quotes() {
        return spark.range(4)
                .selectExpr(
                        "id AS `Quote ID`",
                        "id * 10 AS AMOUNT",
                        "named_struct('city', 'Köln') AS address",
                        "map(1, 2) AS unused");
    }

    private Dataset<Row> shares(String values) {
        return Spark.compute(
                ShareFeatureSet.DEFINITION, spark.sql("SELECT * FROM VALUES " + values + " t(id, part, whole)"));
    }

    @Test
    void collaboratorsAndTheFilterComeFromTheFactory() {
        Dataset<Row> features = Spark.compute(
                QuoteFeatureSet.DEFINITION,
                quotes(),
                database -> QuoteFeatureSet.on(database, new Rates(0.5)).filter(quote -> quote.quoteId() > 1));

        assertThat(features.collectAsList())
                .containsExactly(RowFactory.create(2L, "Köln", 10.0), RowFactory.create(3L, "Köln", 15.0));
        assertThat(features.schema().apply("euros").getComment().get()).isEqualTo("The amount in euros.");
    }

    @Test
    void missingOrUnshippableCollaboratorsAreRefusedAtOnce() {
        Rates rates = new Rates(1);

        assertThatThrownBy(() -> Spark.compute(QuoteFeatureSet.DEFINITION, quotes()))
                .hasMessageContaining("need collaborators: Rates");
        assertThatThrownBy(() -> Spark.compute(
                        QuoteFeatureSet.DEFINITION, quotes(), database -> QuoteFeatureSet.on(database, rates)))
                .hasMessageContainingAll("cannot be sent to the executors", "ComputeTest$Rates");
    }

    @Test
    void columnsThatDoNotFitAreRefusedAtOnce() {
        assertThatThrownBy(() -> Spark.compute(ShareFeatureSet.DEFINITION, spark.range(1)))
                .hasMessageContaining("it has no column \"part\". Its columns: id.");
        assertThatThrownBy(() -> shares("(1, map(1, 2), 3)"))
                .hasMessageContaining("\"part\" is map<int,int>, which does not fit the type int");
    }

    @Test
    void aResultThatIsNotFiniteIsNull() {
        assertThat(shares("(1, 0, 0)").collectAsList()).containsExactly(RowFactory.create(1L, null, 100));
    }

    @Test
    void aBadRowFailsTheActionWithItsKeyColumnAndCause() {
        Map.of(
                        "(7, NULL, 1)", "Bad row (id = 7): source column \"part\": NULL does not fit a primitive",
                        "(7, 1.5, 1)", "Bad row (id = 7): source column \"part\": 1.5 does not fit the type int",
                        "(7, 1, -1)", "Bad row (id = 7): feature \"rest\" threw java.lang.ArithmeticException")
                .forEach((values, message) -> {
                    Dataset<Row> lazy = shares(values);
                    assertThatThrownBy(lazy::collectAsList)
                            .cause()
                            .isInstanceOf(FeatwrightException.class)
                            .hasMessageStartingWith(message);
                });
    }

    @Test
    void aStreamIsComputedToo(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("a.csv"), "1,1,4\n");
        Dataset<Row> stream =
                spark.readStream().schema("id long, part int, whole int").csv(folder.toString());

        Spark.compute(ShareFeatureSet.DEFINITION, stream)
                .writeStream()
                .format("memory")
                .queryName("streamed_shares")
                .trigger(org.apache.spark.sql.streaming.Trigger.AvailableNow())
                .start()
                .awaitTermination();

        assertThat(spark.table("streamed_shares").collectAsList()).containsExactly(RowFactory.create(1L, 0.25, 20));
    }

    @Test
    void theResultIsAnOrdinaryDataset() {
        Dataset<Row> features = Spark.compute(
                ShareFeatureSet.DEFINITION, spark.range(2000).selectExpr("id", "id % 4 AS part", "4 AS whole"));

        assertThat(features.count()).isEqualTo(2000);
        assertThat(features.cache().where("ratio = 0").count()).isEqualTo(500);
        assertThat(features.select("id").queryExecution().optimizedPlan().toString())
                .contains("InMemoryRelation");
        features.unpersist();
        assertThat(features.as("a")
                        .join(features.as("b"), "id")
                        .where("a.ratio + b.ratio = 1")
                        .count())
                .isEqualTo(500);
        assertThat(features.repartition(3)
                        .orderBy("ratio", "id")
                        .select("id")
                        .limit(2)
                        .collectAsList())
                .containsExactly(RowFactory.create(0L), RowFactory.create(4L));
    }
}
