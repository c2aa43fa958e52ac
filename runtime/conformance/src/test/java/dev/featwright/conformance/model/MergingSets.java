package dev.featwright.conformance.model;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import java.math.BigDecimal;

/** The feature sets that merge, with each kind of event id. */
final class MergingSets {
    private MergingSets() {}

    @FeatureSet(key = "account", eventId = "id", source = "entries", table = "features")
    record Numbered(long id, String account, long amount, Double weight, BigDecimal price) {
        @Feature(merge = Merge.SUM)
        long score() {
            return amount;
        }

        @Feature(merge = Merge.SUM)
        Double totalWeight() {
            return weight;
        }

        @Feature(merge = Merge.SUM)
        BigDecimal totalPrice() {
            return price;
        }

        @Feature(merge = Merge.MEAN)
        Double meanWeight() {
            return weight;
        }

        @Feature(merge = Merge.MEAN)
        BigDecimal meanPrice() {
            return price;
        }

        @Feature(merge = Merge.MIN)
        Double leastWeight() {
            return weight;
        }

        @Feature(merge = Merge.MAX)
        BigDecimal mostPrice() {
            return price;
        }

        @Feature(merge = Merge.FIRST)
        Double firstWeight() {
            return weight;
        }

        @Feature(merge = Merge.LAST)
        BigDecimal lastPrice() {
            return price;
        }
    }

    @FeatureSet(key = "account", eventId = "id", source = "entries", table = "features")
    record ChangedNumbered(long id, String account, long amount, Double weight) {
        @Feature(merge = Merge.SUM)
        long score() {
            return RowSets.tripled(amount);
        }

        @Feature(merge = Merge.MEAN)
        Double meanWeight() {
            return weight;
        }
    }

    @FeatureSet(key = "account", eventId = "code", source = "entries", table = "features")
    record Coded(String code, String account, long amount, Double weight, BigDecimal price) {
        @Feature(merge = Merge.SUM)
        long score() {
            return amount;
        }

        @Feature(merge = Merge.FIRST)
        Double firstWeight() {
            return weight;
        }

        @Feature(merge = Merge.LAST)
        BigDecimal lastPrice() {
            return price;
        }
    }

    @FeatureSet(key = "account", eventId = "code", source = "entries", table = "features")
    record ChangedCoded(String code, String account, long amount, Double weight, BigDecimal price) {
        @Feature(merge = Merge.SUM)
        long score() {
            return RowSets.tripled(amount);
        }

        @Feature(merge = Merge.FIRST)
        Double firstWeight() {
            return weight;
        }

        @Feature(merge = Merge.LAST)
        BigDecimal lastPrice() {
            return price;
        }
    }

    @FeatureSet(key = "account", eventId = "code", source = "entries", table = "features")
    record ExtendedCoded(String code, String account, long amount, Double weight, BigDecimal price) {
        @Feature(merge = Merge.SUM)
        long score() {
            return amount;
        }

        @Feature(merge = Merge.FIRST)
        Double firstWeight() {
            return weight;
        }

        @Feature(merge = Merge.LAST)
        BigDecimal lastPrice() {
            return price;
        }

        @Feature(merge = Merge.SUM)
        Double totalWeight() {
            return weight;
        }
    }

    @FeatureSet(
            key = "account",
            eventId = {"lane", "code"},
            source = "entries",
            table = "features")
    record Laned(int lane, String code, String account, long amount, Double weight) {
        @Feature(merge = Merge.SUM)
        long score() {
            return amount;
        }

        @Feature(merge = Merge.FIRST)
        Double firstWeight() {
            return weight;
        }
    }

    @FeatureSet(
            key = "account",
            eventId = {"lane", "code"},
            source = "entries",
            table = "features")
    record ExtendedLaned(int lane, String code, String account, long amount, Double weight, BigDecimal price) {
        @Feature(merge = Merge.SUM)
        long score() {
            return amount;
        }

        @Feature(merge = Merge.FIRST)
        Double firstWeight() {
            return weight;
        }

        @Feature(merge = Merge.LAST)
        BigDecimal lastPrice() {
            return price;
        }
    }
}
