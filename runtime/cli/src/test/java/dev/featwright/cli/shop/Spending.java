package dev.featwright.cli.shop;

import dev.featwright.Direction;
import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Operator;
import java.time.LocalDate;

@FactSet(
        key = "customer_id",
        eventTime = "sold_on",
        grain = Grain.MONTH,
        dense = true,
        operators = Operator.CURRENT,
        directions = {Direction.BACKWARD, Direction.FORWARD})
public record Spending(
        long customerId,
        LocalDate soldOn,
        @Measure(Measure.Kind.QUANTITY) int items) {}
