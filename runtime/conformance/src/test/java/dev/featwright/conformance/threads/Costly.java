package dev.featwright.conformance.threads;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.function.LongUnaryOperator;

/** Sets whose rows take tens of microseconds on any machine. */
final class Costly {

    private Costly() {}

    /** Its price says what goes wrong with it. */
    @FeatureSet(key = "id", source = "raw_items", table = "pure_features")
    record Pure(long id, double price) {
        static final int UNREADABLE = -1;
        static final int INFINITE = -2;
        static final int THROWS = -3;
        static final int ERROR = -4;

        Pure {
            if (price == UNREADABLE) {
                throw new IllegalArgumentException("unreadable " + id);
            }
        }

        @Feature
        double ratio() {
            return price < 0 ? Double.POSITIVE_INFINITY : price / 2;
        }

        @Feature
        long hash() {
            if (price == THROWS) {
                throw new IllegalStateException("no hash for " + id);
            } else if (price == ERROR) {
                throw new InternalError("broken at " + id);
            }
            return churn(id);
        }
    }

    /** Several rows make one key, so a limit finishes the key at hand. */
    @FeatureSet(
            key = "bucket",
            updatedAt = "id",
            source = "SELECT id, id - id % 7 AS bucket, price FROM raw_items",
            table = "newest_features")
    record Newest(long id, long bucket, double price) {
        @Feature
        long hash() {
            return new Pure(id, price).hash();
        }
    }

    @FeatureSet(key = "id", source = "raw_items", table = "scored_features")
    record Scored(long id) {
        @Feature
        long score(LongUnaryOperator model) {
            return churn(model.applyAsLong(id));
        }
    }

    @FeatureSet(key = "id", source = "raw_items", table = "dated_features")
    record Dated(long id) {
        @SuppressWarnings("DateFormatConstant") // The mistake is the point.
        static final SimpleDateFormat FORMAT = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

        @Feature
        @SuppressWarnings("JavaUtilDate")
        String moment() {
            return FORMAT.format(new Date(churn(id) >>> 24));
        }
    }

    /** A few late rows need more stack than a thread has by default. */
    @FeatureSet(key = "id", source = "raw_items", table = "deep_features")
    record Deep(long id) {
        @Feature
        long hash() {
            return churn(depth(id > 5000 && id % 250 == 0 ? 500_000 : 0));
        }

        private static long depth(int left) {
            return left == 0 ? 0 : 1 + depth(left - 1);
        }
    }

    /** Its feature only reads the array. */
    @FeatureSet(key = "id", source = "raw_items", table = "numbered_features")
    record Numbered(long id) {
        static final long[] SEEN = {0};

        @Feature
        long place() {
            return churn(SEEN[0]);
        }
    }

    /** Each step needs the one before, so no processor or compiler can shorten it. */
    static long churn(long seed) {
        long value = seed;
        for (int i = 0; i < 20_000; i++) {
            value = (value ^ (value >>> 29)) * 0x9E3779B97F4A7C15L + i;
        }
        return value;
    }
}
