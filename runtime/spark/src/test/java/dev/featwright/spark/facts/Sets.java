package dev.featwright.spark.facts;

import dev.featwright.Aggregate;
import dev.featwright.Direction;
import dev.featwright.Distribution;
import dev.featwright.FactSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Operator;
import dev.featwright.Pivot;
import dev.featwright.Ratios;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.function.DoubleUnaryOperator;

/** Between them, these use every aggregate, metric, operator and kind of time. */
final class Sets {

    private Sets() {}

    /** Every operator in both directions, on each type of value. */
    @FactSet(
            key = "player",
            eventTime = "played_at",
            grain = Grain.DAY,
            zone = "Europe/Berlin",
            windows = 4,
            dense = true,
            directions = {Direction.BACKWARD, Direction.FORWARD},
            operators = {
                Operator.MEAN,
                Operator.WEIGHTED_MEAN,
                Operator.SUM,
                Operator.WEIGHTED_SUM,
                Operator.MIN,
                Operator.MAX,
                Operator.GROWTH,
                Operator.ACTIVE_PERIODS,
                Operator.ALWAYS_ACTIVE,
                Operator.MEAN_DEVIATION,
                Operator.HALF_RATIO,
                Operator.CURRENT,
                Operator.PREVIOUS,
                Operator.RECENCY
            },
            exclude = {"*ENTROPY*", "*HHI*", "*DOMINANT*", "ARENA__*__COUNT", "ARENA__*__COUNT__*_*WARD*"})
    record Game(
            long player,
            Instant playedAt,
            @Distribution String arena,
            @Measure(Measure.Kind.QUANTITY) Double points,
            @Measure(Measure.Kind.FLAG) Boolean won,

            @Measure(value = Measure.Kind.DATE, aggregates = Aggregate.MAX)
            LocalDate rematchOn) {}

    /** Every aggregate and metric, on text that SQL must keep apart and must not run. */
    @FactSet(
            key = {"shop", "till"},
            eventTime = "paid_on",
            grain = Grain.WEEK,
            operators = {},
            windows = 1)
    record Payment(
            String shop,
            int till,
            @Measure(Measure.Kind.DATE) LocalDate paidOn,

            @Pivot({"card", "O'Brien \\ ${x}; --"}) @Distribution
            String method,

            @Measure(Measure.Kind.STATISTIC) Double amount,
            @Measure(Measure.Kind.IDENTIFIER) Long receipt) {}

    @FactSet(key = "sensor", eventTime = "read_at", grain = Grain.HOUR, windows = 3, operators = Operator.SUM)
    record Reading(
            long sensor,
            LocalDateTime readAt,
            @Measure(Measure.Kind.QUANTITY) double level) {}

    @FactSet(
            key = "page",
            eventTime = "clicked_at",
            grain = Grain.HOUR,
            zone = "Asia/Kathmandu",
            windows = 1,
            dense = true,
            operators = {})
    record Click(long page, Instant clickedAt, double price) {

        @Measure(Measure.Kind.QUANTITY)
        double gross(DoubleUnaryOperator tax) {
            return tax.applyAsDouble(price);
        }
    }

    /** A line of the Online Retail data. */
    @FactSet(
            key = "customer_id",
            eventTime = "invoiced_at",
            grain = Grain.MONTH,
            windows = 3,
            ratios = Ratios.NONE,
            operators = {
                Operator.MEAN,
                Operator.WEIGHTED_MEAN,
                Operator.SUM,
                Operator.WEIGHTED_SUM,
                Operator.MIN,
                Operator.MAX,
                Operator.GROWTH,
                Operator.ACTIVE_PERIODS,
                Operator.ALWAYS_ACTIVE,
                Operator.MEAN_DEVIATION,
                Operator.HALF_RATIO,
                Operator.CURRENT,
                Operator.PREVIOUS,
                Operator.RECENCY
            })
    record RetailLine(
            long customerId,
            LocalDateTime invoicedAt,
            @Measure(Measure.Kind.IDENTIFIER) String invoiceNo,
            int quantity,
            BigDecimal unitPrice) {

        enum Movement {
            RETURNED
        }

        @Measure(value = Measure.Kind.AMOUNT, aggregates = Aggregate.SUM)
        BigDecimal revenue() {
            return unitPrice.multiply(BigDecimal.valueOf(quantity));
        }

        @Pivot
        Movement movement() {
            return quantity < 0 ? Movement.RETURNED : null;
        }
    }
}
