package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Pivot;
import dev.featwright.Ratios;
import java.time.LocalDate;

/** Two pivots, their shares of the total, and every usual operator in two windows: thousands of features. */
@FactSet(
        key = "customer_id",
        eventTime = "bought_on",
        grain = Grain.MONTH,
        windows = {3, 6},
        ratios = Ratios.GRAND_TOTAL)
public record WidePurchase(
        long customerId,
        LocalDate boughtOn,
        @Pivot({"WEB", "STORE", "PHONE"}) String channel,
        @Pivot({"FOOD", "HOME", "TOYS"}) String aisle,
        @Measure(Measure.Kind.AMOUNT) double amount,
        @Measure(Measure.Kind.QUANTITY) int items) {}
