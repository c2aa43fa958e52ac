package dev.featwright.conformance.stored.format1;

import dev.featwright.Aggregate;
import dev.featwright.FactSet;
import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Merge;
import dev.featwright.Operator;
import dev.featwright.Pivot;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The application that wrote the fixture. Its fingerprints are in the dumps, so it must never be edited. */
final class Sets {

    private static final List<Integer> BANDS = List.of(100, 1000, 10_000);

    enum Size {
        SMALL,
        LARGE
    }

    record Code(String value) {}

    record Box(int width, int height) {}

    /** Every type, computed by the kinds of code that a fingerprint has to normalise. */
    @FeatureSet(key = "id", source = "parcels", indexes = @FeatureIndex("size"))
    record Parcel(long id, int grams, @Feature String label) {

        Parcel {
            grams = Math.abs(grams);
        }

        @Feature
        Size size() {
            return grams < 1000 ? Size.SMALL : Size.LARGE;
        }

        @Feature
        char letter() {
            return switch (size()) {
                case SMALL -> 's';
                case LARGE -> 'L';
            };
        }

        @Feature
        boolean fragile() {
            return switch (String.valueOf(label)) {
                case "glass", "café's ☕" -> true;
                default -> false;
            };
        }

        @Feature
        byte band() {
            return (byte) BANDS.stream().filter(least -> grams >= least).count();
        }

        @Feature(version = 2)
        short digits() {
            short digits = 0;
            for (int rest = grams; rest > 0; rest /= 10) {
                digits++;
            }
            return digits;
        }

        @Feature
        Box box() {
            return new Box(grams / 10, 7);
        }

        @Feature
        float kilos() {
            return grams / 1000f;
        }

        @Feature
        double share() {
            return 1.0 / grams;
        }

        @Feature
        Optional<Long> labelLength() {
            return Optional.ofNullable(label).map(String::length).map(Integer::longValue);
        }

        @Feature
        Code code() {
            return new Code("P-" + id + "/" + size());
        }

        @Feature
        @FeatureColumn(precision = 20, scale = 2)
        BigDecimal postage() {
            return new BigDecimal("12345678901234567.89").add(BigDecimal.valueOf(grams));
        }

        @Feature
        BigInteger serial() {
            return BigInteger.valueOf(grams).pow(7);
        }

        @Feature
        UUID token() {
            return new UUID(id, -grams);
        }

        @Feature
        byte[] raw() {
            return label == null ? null : label.getBytes(StandardCharsets.UTF_8);
        }

        @Feature
        LocalDateTime packed() {
            return LocalDateTime.of(2024, 2, 28, 23, 59, 59, 123_456_000).plusMinutes(grams);
        }

        @Feature
        LocalDate packedOn() {
            return packed().toLocalDate();
        }

        @Feature
        LocalTime packedAt() {
            return packed().toLocalTime();
        }

        @Feature
        Instant sent() {
            return packed().toInstant(ZoneOffset.UTC).plus(transit());
        }

        @Feature
        OffsetDateTime due() {
            return packed().atOffset(ZoneOffset.ofHours(2));
        }

        @Feature
        Duration transit() {
            return Duration.ofHours(grams).plusNanos(1000);
        }

        @Feature
        float[] floats() {
            return new float[] {kilos(), -0.1f};
        }

        @Feature
        double[] doubles() {
            return new double[] {share(), -0.1};
        }
    }

    /** The release before {@link Customer}, whose rows were accepted as they are. */
    @FeatureSet(key = "id", updatedAt = "changed_at", source = "customers", table = "customer_features")
    record EarlierCustomer(long id, LocalDateTime changedAt, int points) {

        @Feature
        int bonus() {
            return points;
        }
    }

    @FeatureSet(key = "id", updatedAt = "changed_at", source = "customers")
    record Customer(long id, LocalDateTime changedAt, int points) {

        @Feature
        int bonus() {
            return points * 2;
        }
    }

    @FeatureSet(key = "account", eventTime = "booked_on", source = "balances")
    record Balance(
            String account, LocalDate bookedOn, @Feature long cents) {}

    @FeatureSet(key = "customer", eventId = "id", source = "payments")
    record Payment(long id, long customer, long cents) {

        @Feature(merge = Merge.SUM)
        long total() {
            return cents;
        }

        @Feature(merge = Merge.MEAN)
        double mean() {
            return (double) cents;
        }

        @Feature(merge = Merge.MAX)
        long largest() {
            return cents;
        }

        @Feature(merge = Merge.FIRST)
        long earliest() {
            return cents;
        }

        @Feature
        long latest() {
            return cents;
        }
    }

    @FeatureSet(key = "id", source = "meters")
    record Meter(long id, int hours) {

        @Feature
        int perHour() {
            return 120 / hours;
        }
    }

    @FactSet(
            key = "customer",
            eventTime = "sold_on",
            grain = Grain.MONTH,
            windows = 3,
            operators = Operator.SUM,
            source = "sales")
    record Sale(
            long customer,
            LocalDate soldOn,
            @Pivot({"WEB", "SHOP"}) String channel,

            @Measure(value = Measure.Kind.AMOUNT, aggregates = Aggregate.SUM)
            double amount) {}

    /** From files. It has no key, so only the record of parts keeps a row from being appended twice. */
    @FeatureSet(key = {})
    record Visit(@Feature String page, @Feature int seconds) {}

    /** From a stream. It has no {@code eventId}, so only the positions keep an event from counting twice. */
    @FeatureSet(key = "page")
    record Click(String page) {

        @Feature(merge = Merge.SUM)
        long clicks() {
            return 1;
        }
    }

    private Sets() {}
}
