package dev.featwright.server;

import dev.featwright.Direction;
import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Operator;
import java.time.LocalDate;

/** It has a label. */
@FactSet(
        key = "customer_id",
        eventTime = "seen_on",
        grain = Grain.MONTH,
        windows = 2,
        operators = Operator.SUM,
        dense = true,
        directions = {Direction.BACKWARD, Direction.FORWARD},
        source = "visits")
record Visit(
        long customerId,
        LocalDate seenOn,
        @Measure(Measure.Kind.QUANTITY) int pages) {}
