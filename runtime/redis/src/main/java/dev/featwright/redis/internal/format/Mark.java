package dev.featwright.redis.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A bucket's last write. It is stored as {@code "turn step cursor"}, of which only {@link Scripts} use the cursor.
 *
 * @param turn that of the delivery. A later delivery has a greater one
 * @param step counts the writes of that delivery to the bucket
 */
public record Mark(long turn, long step) {

    /** Of a bucket that does not exist. */
    public static final Mark NONE = new Mark(0, 0);

    public static Mark of(@Nullable Object reply) {
        if (reply == null) {
            return NONE;
        }
        String[] numbers = new String((byte[]) reply, US_ASCII).split(" ", 3);
        return new Mark(Long.parseLong(numbers[0]), Long.parseLong(numbers[1]));
    }

    /** A hash. Those of all buckets add up to a digest of the table's state, which a write can update alone. */
    public long share(int bucket) {
        long ofTurn = new SplittableRandom(turn * Keyspace.BUCKETS + bucket).nextLong();
        return new SplittableRandom(ofTurn + step).nextLong();
    }
}
