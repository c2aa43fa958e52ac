package dev.featwright.kinesis;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * Says that the table has every record that came to a shard before some time. Kinesis cannot say whether a record has
 * expired, but none that came later has, until the retention period is over.
 *
 * @param retention as it was then, since raising it brings no record back
 */
record Checkpoint(Instant time, Duration retention) {

    /** More than the hours of the longest retention, which is a year. */
    private static final long HOURS = 100_000;

    static Checkpoint of(BigInteger position) {
        long digits = position.longValueExact();
        return new Checkpoint(Instant.ofEpochSecond(digits / HOURS), Duration.ofHours(digits % HOURS));
    }

    /** It grows with the time, as a position must. */
    BigInteger position() {
        return BigInteger.valueOf(time.getEpochSecond() * HOURS + retention.toHours());
    }

    boolean hasLapsed(Duration retentionNow) {
        return time.plus(Collections.min(List.of(retention, retentionNow))).isBefore(Instant.now());
    }
}
