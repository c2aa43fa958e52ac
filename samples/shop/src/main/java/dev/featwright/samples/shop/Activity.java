package dev.featwright.samples.shop;

import dev.featwright.Aggregate;
import dev.featwright.Direction;
import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Operator;
import java.math.BigDecimal;
import java.time.LocalDate;

/** A stored order, as a fact. For each month, the features look back over a quarter, and the labels look ahead over one. */
@FactSet(
        key = "customer_id",
        eventTime = "placed_on",
        grain = Grain.MONTH,
        windows = 3,
        operators = {Operator.SUM, Operator.ACTIVE_PERIODS},
        directions = {Direction.BACKWARD, Direction.FORWARD},
        dense = true,
        table = "customer_months",
        source = "order_features")
public record Activity(
        long customerId,
        LocalDate placedOn,

        @Measure(value = Measure.Kind.AMOUNT, aggregates = Aggregate.SUM)
        BigDecimal total) {}
