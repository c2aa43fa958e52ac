package dev.featwright.cli.shop;

import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Pivot;
import java.time.LocalDate;

/** Wide enough for several tables. */
@FactSet(
        key = "customer_id",
        eventTime = "sold_on",
        grain = Grain.MONTH,
        windows = {2, 3},
        source = "sales")
public record Spread(
        long customerId,
        LocalDate soldOn,
        @Pivot({"A", "B", "C"}) String channel,
        @Measure(Measure.Kind.AMOUNT) double amount) {}
