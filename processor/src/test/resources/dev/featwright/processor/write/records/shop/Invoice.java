package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

@FeatureSet(key = "invoice_id")
public record Invoice(long invoiceId, String currency, double amount) {

    @Feature double euros(Map<String, Double> rates) { return amount * rates.get(currency); }
    @Feature double risk(Map<String, Double> rates, DoubleUnaryOperator model) { return model.applyAsDouble(euros(rates)); }
}
