package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Eight features of mixed types, some NULL, under a text key. */
@FeatureSet(key = "payment_id", source = "raw_payments")
public record Payment(
        @FeatureColumn(length = 32) String paymentId,
        @Feature @Nullable Long payerId,
        BigDecimal amount,
        @Nullable BigDecimal fee,
        LocalDateTime paidAt,
        @Feature @FeatureColumn(length = 32) @Nullable String channel) {

    private static final LocalDateTime FIRST_DAY = LocalDateTime.of(2026, 1, 1, 0, 0);
    private static final List<String> CHANNELS = List.of("web", "app", "shop", "phone");

    /** A made-up payment. Each revision has another amount. */
    static Payment numbered(long number, int revision) {
        SplittableRandom random = new SplittableRandom(number);
        return new Payment(
                "pay_" + Long.toHexString(random.nextLong()),
                random.nextInt(4) == 0 ? null : random.nextLong(50_000),
                BigDecimal.valueOf(random.nextInt(500, 100_000) + revision, 2),
                random.nextInt(5) == 0 ? null : BigDecimal.valueOf(random.nextInt(300), 2),
                FIRST_DAY.plusSeconds(random.nextInt(30_000_000)),
                random.nextInt(10) == 0 ? null : CHANNELS.get(random.nextInt(CHANNELS.size())));
    }

    @Feature
    @FeatureColumn(precision = 12, scale = 2)
    BigDecimal netAmount() {
        return fee == null ? amount : amount.subtract(fee);
    }

    @Feature
    @Nullable
    Double feeRate() {
        return fee == null ? null : fee.doubleValue() / amount.doubleValue();
    }

    @Feature
    LocalDateTime settlesAt() {
        return paidAt.plusDays(2);
    }

    @Feature
    int hourOfDay() {
        return paidAt.getHour();
    }

    @Feature
    boolean weekend() {
        return paidAt.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0;
    }

    @Feature
    boolean guest() {
        return payerId == null;
    }
}
