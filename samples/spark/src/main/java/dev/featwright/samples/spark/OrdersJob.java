package dev.featwright.samples.spark;

import dev.featwright.spark.SparkJob;

/** The main class of the jar. */
public final class OrdersJob {

    private OrdersJob() {}

    public static void main(String[] args) {
        SparkJob.create()
                .set(OrderFeatureSet.DEFINITION, database -> OrderFeatureSet.on(database, Rates.load()))
                .run(args);
    }
}
