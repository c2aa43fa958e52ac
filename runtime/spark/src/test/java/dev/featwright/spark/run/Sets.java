package dev.featwright.spark.run;

import dev.featwright.FactSet;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Merge;
import java.time.LocalDate;

/** One set of each kind, all on the rows of {@link Sale}. A negative amount makes a bad row. */
public final class Sets {

    private Sets() {}

    static long checked(long amount) {
        if (amount < 0) {
            throw new IllegalArgumentException("a refund");
        }
        return amount;
    }

    @FeatureSet(key = "id", source = "sales", table = "features")
    public record Plain(long id, long amount) {

        @Feature
        double inverse() {
            return 1.0 / checked(amount);
        }
    }

    @FeatureSet(key = "id", source = "sales", table = "features")
    public record NewerPlain(long id, long amount, @Feature String shop) {

        @Feature
        double inverse() {
            return 2.0 / checked(amount);
        }
    }

    @FeatureSet(key = "shop", updatedAt = "edited", source = "sales", table = "features")
    public record Latest(String shop, long edited, long amount) {

        @Feature
        long doubled() {
            return 2 * checked(amount);
        }
    }

    @FeatureSet(key = "shop", updatedAt = "edited", source = "sales", table = "features")
    public record NewerLatest(String shop, long edited, long amount) {

        @Feature
        long doubled() {
            return 2 * checked(amount) + 1;
        }
    }

    @FeatureSet(key = "shop", eventTime = "sold", updatedAt = "edited", source = "sales", table = "features")
    public record History(String shop, LocalDate sold, long edited, long amount) {

        @Feature
        long doubled() {
            return 2 * checked(amount);
        }
    }

    @FeatureSet(key = "shop", eventId = "id", source = "sales", table = "features")
    public record Totals(long id, String shop, long amount) {

        @Feature(merge = Merge.SUM)
        long total() {
            return checked(amount);
        }

        @Feature(merge = Merge.MEAN)
        double mean() {
            return amount / 7.0;
        }

        @Feature(merge = Merge.FIRST)
        long opening() {
            return amount;
        }

        @Feature
        long closing() {
            return amount;
        }
    }

    @FeatureSet(key = "shop", eventId = "id", source = "sales", table = "features")
    public record NewerTotals(long id, String shop, long amount) {

        @Feature(merge = Merge.SUM)
        long total() {
            return 3 * checked(amount);
        }
    }

    @FeatureSet(
            key = {},
            source = "sales",
            table = "features")
    public record Keyless(@Feature long id, long amount) {

        @Feature
        long doubled() {
            return 2 * checked(amount);
        }
    }

    @FactSet(key = "shop", eventTime = "sold", grain = Grain.DAY, windows = 2, source = "sales", table = "features")
    public record Daily(String shop, LocalDate sold, long amount) {

        @Measure(Measure.Kind.AMOUNT)
        long paid() {
            return checked(amount);
        }
    }
}
