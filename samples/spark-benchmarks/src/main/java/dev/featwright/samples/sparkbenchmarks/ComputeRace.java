package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import dev.featwright.samples.benchmarks.shape.PaymentFeatureSet;
import dev.featwright.spark.Spark;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** {@code Spark.compute} against hand-written {@code mapPartitions}. Every run must give the same hash of all cells. */
record ComputeRace(SparkSession spark, long rows, int repeats) {

    private static final int WARM_UPS = 2;

    void run(PrintWriter out) throws SQLException {
        out.format(Locale.ROOT, "| %,d rows | Peer | Featwright, s | Peer, s | Ratio | Spread |%n", rows);
        out.println("|---|---|--:|--:|--:|--:|");

        Dataset<Row> orders = MadeUp.orders(spark, rows);
        Dataset<Row> ours = Spark.compute(OrderFeatureSet.DEFINITION, orders);
        race(
                "Orders",
                ours,
                new TreeMap<>(Map.of(
                        "mapPartitions on rows", HandWritten.orders(orders, ours.schema()),
                        "mapPartitions on beans", OrderBeans.compute(orders, ours.schema()))),
                out);

        Dataset<Row> payments = MadeUp.payments(spark, rows);
        ours = Spark.compute(PaymentFeatureSet.DEFINITION, payments);
        race("Payments", ours, Map.of("mapPartitions on rows", HandWritten.payments(payments, ours.schema())), out);
    }

    void race(String shape, Dataset<Row> ours, Map<String, Dataset<Row>> peers, PrintWriter out) throws SQLException {
        Map<String, Dataset<Row>> contenders = new LinkedHashMap<>(peers);
        contenders.put(Timings.SUBJECT, ours);
        Row expected = checksum(ours);
        Timings timings = new Timings();
        for (int repeat = -WARM_UPS; repeat < repeats; repeat++) {
            for (Map.Entry<String, Dataset<Row>> contender : contenders.entrySet()) {
                (repeat < 0 ? new Timings() : timings).time(contender.getKey(), () -> {
                    Row found = checksum(contender.getValue());
                    if (!found.equals(expected)) {
                        throw new IllegalStateException(
                                contender.getKey() + " gave " + found + ", not " + expected + ".");
                    }
                });
            }
        }
        for (String peer : peers.keySet()) {
            out.format(
                    Locale.ROOT,
                    "| %s | %s | %.3f | %.3f | %.2f | %.0f%% |%n",
                    shape,
                    peer,
                    timings.median(Timings.SUBJECT),
                    timings.median(peer),
                    timings.ratio(peer),
                    100 * Math.max(timings.spread(peer), timings.spread(Timings.SUBJECT)));
        }
    }

    private static Row checksum(Dataset<Row> features) {
        return features.selectExpr("count(*)", "bit_xor(xxhash64(*))").first();
    }
}
