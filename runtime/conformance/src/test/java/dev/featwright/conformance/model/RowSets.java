package dev.featwright.conformance.model;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.Instant;

/** The feature sets that keep one source row in each stored row. */
final class RowSets {
    private RowSets() {}

    static long tripled(long amount) {
        if (amount == Entry.UNLUCKY) {
            throw new IllegalArgumentException("unlucky");
        }
        return 3 * amount;
    }

    @FeatureSet(key = "id", source = "entries", table = "features")
    record Plain(long id, long amount, @Feature Double weight) {
        @Feature
        long score() {
            return amount;
        }
    }

    @FeatureSet(key = "id", source = "entries", table = "features")
    record ChangedPlain(long id, long amount, @Feature Double weight) {
        @Feature
        long score() {
            return tripled(amount);
        }
    }

    @FeatureSet(key = "id", source = "entries", table = "features")
    record ExtendedPlain(long id, long amount, @Feature Double weight) {
        @Feature
        long score() {
            return amount;
        }

        @Feature
        long extra() {
            return amount + 1;
        }
    }

    @FeatureSet(key = "account", updatedAt = "changed_at", source = "entries", table = "features")
    record Edited(
            String account,
            Instant changedAt,
            long amount,
            @Feature Double weight) {
        @Feature
        long score() {
            return amount;
        }
    }

    @FeatureSet(key = "account", updatedAt = "changed_at", source = "entries", table = "features")
    record ChangedEdited(
            String account,
            Instant changedAt,
            long amount,
            @Feature Double weight) {
        @Feature
        long score() {
            return tripled(amount);
        }
    }

    @FeatureSet(key = "account", updatedAt = "changed_at", source = "entries", table = "features")
    record ExtendedEdited(
            String account,
            Instant changedAt,
            long amount,
            @Feature Double weight) {
        @Feature
        long score() {
            return amount;
        }

        @Feature
        long extra() {
            return amount + 1;
        }
    }

    @FeatureSet(key = "account", eventTime = "changed_at", source = "entries", table = "features")
    record Timed(
            String account,
            Instant changedAt,
            @Feature long id,
            long amount,
            @Feature Double weight) {
        @Feature
        long score() {
            return amount;
        }
    }

    @FeatureSet(key = "account", eventTime = "changed_at", source = "entries", table = "features")
    record ChangedTimed(
            String account,
            Instant changedAt,
            @Feature long id,
            long amount,
            @Feature Double weight) {
        @Feature
        long score() {
            return tripled(amount);
        }
    }

    @FeatureSet(key = "account", eventTime = "changed_at", source = "entries", table = "features")
    record ExtendedTimed(
            String account,
            Instant changedAt,
            @Feature long id,
            long amount,
            @Feature Double weight) {
        @Feature
        long score() {
            return amount;
        }

        @Feature
        long extra() {
            return amount + 1;
        }
    }
}
