package dev.featwright.spark.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.contract.OnlineRetail;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.RunReport;
import dev.featwright.spark.Spark;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.TestSpark;
import dev.featwright.testservers.Engine;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What goes through the shuffle and the stage equals what one JVM computes from the same dataset. */
class StagedValuesTest {

    @FeatureSet(key = {"guid", "seen", "amount"})
    @SuppressWarnings("ArrayRecordComponent")
    record Mixed(
            UUID guid,
            Instant seen,
            BigDecimal amount,
            @Feature @Nullable Boolean flag,
            @Feature byte tiny,
            @Feature short small,
            @Feature @Nullable Integer medium,
            @Feature long big,
            @Feature float single,
            @Feature @Nullable Double ratio,
            @Feature @Nullable String note,
            @Feature byte[] payload,
            @Feature LocalDate born,
            @Feature LocalTime opens,
            @Feature LocalDateTime booked,
            @Feature Duration waited,
            @Feature float[] embedding,
            @Feature double[] weights) {}

    @FeatureSet(key = "customer_id", eventId = "line_id")
    record Customer(
            long lineId,
            @Nullable Long customerId,
            int quantity,
            BigDecimal unitPrice,
            @Feature String country) {

        @Feature(merge = Merge.SUM)
        BigDecimal revenue() {
            return unitPrice.multiply(BigDecimal.valueOf(quantity));
        }

        @Feature(merge = Merge.MEAN)
        double meanQuantity() {
            return quantity;
        }
    }

    private static Dataset<Row> mixed(int rows) {
        return TestSpark.session()
                .range(0, rows, 1, 2)
                .selectExpr(
                        "regexp_replace(md5(string(id)), '(.{8})(.{4})(.{4})(.{4})(.*)', '$1-$2-$3-$4-$5') AS guid",
                        "timestamp_micros(xxhash64(id) % 2000000000000000) AS seen",
                        "CAST(xxhash64(id, 1) AS DECIMAL(20)) * 1000.001 AS amount",
                        "if(id % 3 = 0, NULL, id % 2 = 0) AS flag",
                        "tinyint(hash(id) % 128) AS tiny",
                        "smallint(hash(id) % 32768) AS small",
                        "if(id % 5 = 0, NULL, hash(id)) AS medium",
                        "xxhash64(id, 2) AS big",
                        "float(hash(id) / 7) AS single",
                        "if(id % 7 = 0, NULL, xxhash64(id) / 3) AS ratio",
                        // One is longer than a piece of the stage.
                        "if(id % 4 = 0, NULL, repeat('ß😀', if(id = 1001, 100000, int(id % 9)))) AS note",
                        "unhex(substr(sha1(string(id)), 1, int(id % 9) * 2)) AS payload",
                        "date_from_unix_date(hash(id) % 100000) AS born",
                        "format_string('%02d:30:59.%06d', id % 24, id) AS opens",
                        "TIMESTAMP_NTZ '2024-03-31 02:30' + hash(id) * INTERVAL 0.000001 SECOND AS booked",
                        "hash(id) * INTERVAL 0.001 SECOND AS waited",
                        "array_repeat(float(id / 3), int(id % 3)) AS embedding",
                        "array(id / 7, -1e300) AS weights");
    }

    @Test
    void everyType() {
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            Spark.run(MixedFeatureSet.DEFINITION, mixed(1000), store.forSpark());
            RunReport delta = Spark.run(MixedFeatureSet.DEFINITION, mixed(3000), store.forSpark());
            MixedFeatureSet.on(store.jdbi())
                    .into("local")
                    .from(Spark.source(mixed(3000)))
                    .run();

            assertThat(delta.fetched()).isEqualTo(2000);
            assertSame(store, "mixed_features", 3000);
        }
    }

    @Test
    void onlineRetail() {
        Dataset<Row> lines = TestSpark.session()
                .read()
                .option("header", true)
                .option("escape", "\"")
                .csv(OnlineRetail.file().toString());
        try (Store store = Store.on(Engine.POSTGRESQL)) {
            String url = store.database().url().replaceFirst("password=[^&]+&?", "");
            String password = store.database().url().replaceFirst(".*password=([^&]+).*", "$1");

            SparkDatabase database = SparkDatabase.at(url, Map.of("password", password));
            RunReport report = Spark.run(
                    CustomerFeatureSet.DEFINITION,
                    lines,
                    database,
                    source -> CustomerFeatureSet.on(source)
                            .filter(line -> line.customerId() != null)
                            .onBadRow(OnBadRow.QUARANTINE));

            CustomerFeatureSet.on(store.jdbi())
                    .into("local")
                    .from(Spark.source(lines))
                    .filter(line -> line.customerId() != null)
                    .run();
            assertThat(report.fetched()).isEqualTo(541_909);
            assertThat(report.filtered()).isEqualTo(135_080);
            assertSame(store, "customer_features", 4372);
        }
    }

    private static void assertSame(Store store, String table, long rows) {
        assertThat(store.number("SELECT count(*) FROM " + table)).isEqualTo(rows);
        assertThat(store.number("SELECT count(*) FROM (TABLE local INTERSECT TABLE " + table + ") AS same"))
                .isEqualTo(rows);
    }
}
