package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;

@FeatureSet(key = "customer_id", eventId = "purchase_id", source = "purchases")
public record Purchase(long purchaseId, long customerId, double amount) {

    @Feature(merge = Merge.SUM) long purchases() { return 1; }

    /** What the customer usually spends. */
    @Feature(merge = Merge.MEAN) double meanAmount() { return amount; }
}
