package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.Aggregate;
import dev.featwright.Distribution;
import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Operator;
import dev.featwright.Pivot;
import java.math.BigDecimal;
import java.time.LocalDateTime;

/** Each rider's months, with pivots, ratios, a distribution and windows. */
@FactSet(
        key = "rider",
        eventTime = "started_at",
        grain = Grain.MONTH,
        windows = 3,
        operators = {Operator.MEAN, Operator.MAX, Operator.GROWTH},
        source = "raw_trips")
record RiderMonth(
        String rider,
        LocalDateTime startedAt,
        @Pivot({"Centre", "Airport"}) @Distribution String district,

        @Measure(value = Measure.Kind.AMOUNT, aggregates = Aggregate.SUM)
        BigDecimal fare,

        @Measure(Measure.Kind.QUANTITY) double km) {}
