package dev.featwright.server;

import javax.sql.DataSource;

/** The manual's example, so that it is compiled. */
final class Example {

    private Example() {}

    static void serve(DataSource pool) throws InterruptedException {
        Serving serving = Serving.of(
                ServedSet.of(OrderFeatureSet.on(pool)).ingesting(), ServedSet.of(ProductFeatureSet.on(pool)));
        try (FeatureServer server = serving.start()) {
            server.await();
        }
    }
}
