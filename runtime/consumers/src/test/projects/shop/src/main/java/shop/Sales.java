package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.util.Optional;

/** Holds nested records. */
public final class Sales {

    private Sales() {}

    public record OrderId(long value) {}

    @FeatureSet(key = "order_id", source = "SELECT 7 AS order_id, 120.0 AS gross, 20.0 AS discount, 'web' AS channel")
    public record Order(OrderId orderId, double gross, double discount, @Feature Optional<String> channel) {

        /** What the customer paid. */
        @Feature
        double net() {
            return gross - discount;
        }

        @Feature
        float[] embedding() {
            return new float[] {(float) gross};
        }
    }
}
