package dev.featwright.conformance.training;

import dev.featwright.Aggregate;
import dev.featwright.Direction;
import dev.featwright.FactSet;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Merge;
import dev.featwright.Operator;
import dev.featwright.Pivot;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;

/** One set for each way of keeping time. Their rows come from lists. */
final class Sets {

    private Sets() {}

    @FeatureSet(key = "account", eventTime = "day")
    record Balance(
            String account,
            LocalDate day,
            @Feature Long cents,
            @Feature String state) {}

    /** A history whose past rows are corrected. */
    @FeatureSet(
            key = {"account", "item"},
            eventTime = "quoted_at",
            updatedAt = "edited_at")
    record Offer(
            String account,
            int item,
            Instant quotedAt,
            Instant editedAt,
            @Feature double price) {}

    /** Only each key's current row. */
    @FeatureSet(key = "account", updatedAt = "changed_at")
    record Member(
            String account, Instant changedAt, @Feature String tier) {}

    /** Its edits have no time of day. */
    @FeatureSet(key = "account", updatedAt = "changed_on")
    record Contract(
            String account, LocalDate changedOn, @Feature String state) {}

    @FeatureSet(key = "account", eventTime = "day", updatedAt = "changed_on")
    record Tariff(
            String account,
            LocalDate day,
            LocalDate changedOn,
            @Feature int fee) {}

    @FeatureSet(key = "item")
    record Article(int item, @Feature BigDecimal weight) {}

    @FeatureSet(key = "item", eventTime = "step")
    record Gauge(int item, long step, @Feature int level) {}

    @FeatureSet(key = "account", updatedAt = "version")
    record Draft(String account, long version, @Feature String title) {}

    @FeatureSet(key = "account", eventTime = "day", updatedAt = "version")
    record Revision(
            String account,
            LocalDate day,
            long version,
            @Feature String title) {}

    @FeatureSet(key = "account", eventId = "id")
    record Lifetime(
            long id,
            String account,
            @Feature(merge = Merge.SUM) long spent) {}

    @FeatureSet(key = "account", eventTime = "day", eventId = "id")
    record Daily(
            long id,
            String account,
            LocalDate day,
            @Feature(merge = Merge.SUM) long spent) {}

    @FeatureSet(key = {})
    record Note(@Feature String account) {}

    @FactSet(
            key = "account",
            eventTime = "paid_at",
            grain = Grain.DAY,
            zone = "America/New_York",
            windows = 3,
            dense = true,
            operators = Operator.SUM,
            directions = {Direction.BACKWARD, Direction.FORWARD})
    record Outlay(
            String account,
            Instant paidAt,

            @Measure(value = Measure.Kind.AMOUNT, aggregates = Aggregate.SUM)
            double amount) {}

    /** Sparse, and split over three tables. */
    @FactSet(
            key = "account",
            eventTime = "sold_on",
            grain = Grain.MONTH,
            windows = 3,
            operators = {Operator.SUM, Operator.PREVIOUS})
    record Basket(
            String account,
            LocalDate soldOn,
            @Pivot({"A", "B", "C"}) String aisle,
            @Pivot({"X", "Y", "Z"}) String till,
            @Measure(Measure.Kind.AMOUNT) double amount) {}
}
