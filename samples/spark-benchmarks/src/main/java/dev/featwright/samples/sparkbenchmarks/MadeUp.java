package dev.featwright.samples.sparkbenchmarks;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Source rows that Spark makes as it goes, so that reading them hides little of what is timed. */
final class MadeUp {

    private MadeUp() {}

    static Dataset<Row> orders(SparkSession spark, long rows) {
        return spark.range(rows)
                .selectExpr(
                        "id AS order_id",
                        "pmod(xxhash64(id), 50000) AS customer_id",
                        "(2000 + pmod(hash(id), 48000)) / 100D AS gross_amount",
                        "id % 4 * 5D AS discount_amount",
                        "id % 3 * 4.5D AS shipping_fee",
                        "int(id % 7) AS order_to_ship_days");
    }

    static Dataset<Row> payments(SparkSession spark, long rows) {
        return spark.range(rows)
                .selectExpr(
                        "concat('pay_', id) AS payment_id",
                        "if(id % 4 = 0, NULL, pmod(xxhash64(id), 50000)) AS payer_id",
                        "CAST(500 + pmod(hash(id), 99500) AS DECIMAL(6)) * 0.01 AS amount",
                        "if(id % 5 = 0, NULL, CAST(id % 300 AS DECIMAL(3)) * 0.01) AS fee",
                        "TIMESTAMP_NTZ '2026-01-01 00:00' + id % 30000000 * INTERVAL 1 SECOND AS paid_at",
                        "if(id % 10 = 0, NULL, elt(int(id % 4) + 1, 'web', 'app', 'shop', 'phone')) AS channel");
    }
}
