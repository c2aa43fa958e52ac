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

    /** Fifty for each customer, over two years. The amounts are quarters, which add up the same in any order. */
    static Dataset<Row> purchases(SparkSession spark, long rows) {
        return spark.range(rows)
                .selectExpr(
                        "pmod(xxhash64(id), " + (rows / 50 + 1) + ") AS customer_id",
                        "date_add(DATE '2024-01-01', pmod(hash(id), 730)) AS bought_on",
                        "elt(int(id % 3) + 1, 'WEB', 'STORE', 'PHONE') AS channel",
                        "elt(int(id % 4) + 1, 'FOOD', 'HOME', 'TOYS', 'OTHER') AS aisle",
                        "pmod(hash(id, 1), 2000) / 4D AS amount",
                        "int(id % 5) + 1 AS items");
    }

    /** One each second, from the accounts in turn. */
    static Dataset<Row> standings(SparkSession spark, long rows, long accounts) {
        return spark.range(rows)
                .selectExpr(
                        "id % " + accounts + " AS account_id",
                        "TIMESTAMP_NTZ '2026-01-01 00:00' + id * INTERVAL 1 SECOND AS closed_at",
                        "pmod(hash(id), 100000) / 100D AS balance",
                        "id % 100 / 100D AS credit_used",
                        "int(id % 30) AS late_days");
    }

    /** At random times within the first so many seconds of the standings. */
    static Dataset<Row> examples(SparkSession spark, long rows, long accounts, long seconds) {
        return spark.range(rows)
                .selectExpr(
                        "pmod(xxhash64(id), " + accounts + ") AS account_id",
                        "TIMESTAMP_NTZ '2026-01-01 00:00' + pmod(xxhash64(id, 1), " + seconds
                                + ") * INTERVAL 1 SECOND AS cutoff",
                        "id % 7 = 0 AS defaulted");
    }
}
