package shop;

import dev.featwright.Aggregate;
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
        source = "SELECT 3 AS customer_id, '2024-01-05' AS sold_on, 10.0 AS amount UNION ALL SELECT 3, '2024-02-05', 2.5")
record Spend(
        long customerId,
        LocalDate soldOn,
        @Measure(value = Measure.Kind.AMOUNT, aggregates = Aggregate.SUM) double amount) {}
