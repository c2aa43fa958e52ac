package dev.featwright.server;

import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Operator;
import java.time.LocalDate;

@FactSet(
        key = "customer_id",
        eventTime = "sold_on",
        grain = Grain.MONTH,
        windows = 3,
        operators = Operator.SUM,
        source = "sales")
record Sale(
        long customerId,
        LocalDate soldOn,
        @Measure(Measure.Kind.QUANTITY) int items) {}
