package dev.featwright.runtime;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Which source rows a run computes. */
public final class Fetch {

    /**
     * The default: keys that are not stored, rows with a newer {@code updatedAt}, events that were not taken, and rows
     * that older logic computed.
     */
    public static final Fetch DELTA = new Fetch("DELTA", Optional.empty(), OptionalLong.empty());

    /** Every row. Only those that differ from the table are written. */
    public static final Fetch ALL = new Fetch("ALL", Optional.empty(), OptionalLong.empty());

    /**
     * Rows whose key is greater than every stored key. The cost follows the new rows and not the table, but a row that
     * arrives late with a smaller key is missed. The key must be one integer, text, UUID, date or time.
     */
    public static final Fetch AFTER_MAX_KEY = new Fetch("AFTER_MAX_KEY", Optional.empty(), OptionalLong.empty());

    private final String name;
    private final Optional<Duration> lookbackTime;
    private final OptionalLong lookbackCount;

    private Fetch(String name, Optional<Duration> lookbackTime, OptionalLong lookbackCount) {
        this.name = name;
        this.lookbackTime = lookbackTime;
        this.lookbackCount = lookbackCount;
    }

    /**
     * The part of {@link #DELTA} from the watermark on, less a lookback. The watermark is the greatest time taken that
     * was not ahead of the clock: of {@code updatedAt}, or else {@code eventTime}, or else {@code eventId}. The cost
     * follows the new rows and not the table, but a row that arrives later than the lookback is missed. Under a
     * filter that has no name there is no watermark, and this is {@link #DELTA}.
     */
    public static Fetch sinceWatermark(Duration lookback) {
        requireNotNegative(lookback.isNegative(), lookback);
        return new Fetch("sinceWatermark(" + lookback + ")", Optional.of(lookback), OptionalLong.empty());
    }

    /** The same, where the watermark's column is an integer. */
    public static Fetch sinceWatermark(long lookback) {
        requireNotNegative(lookback < 0, lookback);
        return new Fetch("sinceWatermark(" + lookback + ")", Optional.empty(), OptionalLong.of(lookback));
    }

    /** Present for {@link #sinceWatermark(Duration)}. */
    public Optional<Duration> lookbackTime() {
        return lookbackTime;
    }

    /** Present for {@link #sinceWatermark(long)}. */
    public OptionalLong lookbackCount() {
        return lookbackCount;
    }

    private static void requireNotNegative(boolean isNegative, Object lookback) {
        if (isNegative) {
            throw new IllegalArgumentException("The lookback cannot be negative: " + lookback);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fetch fetch && name.equals(fetch.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return "Fetch." + name;
    }
}
