package dev.featwright.redis;

import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.format.Mark;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What Redis held after a delivery.
 *
 * @param maxAge in milliseconds, or 0
 * @param columns the id of the rows' columns
 * @param marks the sum of the shares of every bucket's mark
 */
record Receipt(long maxAge, long columns, long marks, String table) {

    /** Empty for one of another format. */
    static Optional<Receipt> parse(String text) {
        String[] parts = text.split(" ", 5);
        return parts[0].equals(Integer.toString(Keyspace.FORMAT))
                ? Optional.of(new Receipt(
                        Long.parseLong(parts[1]), Long.parseLong(parts[2]), Long.parseLong(parts[3]), parts[4]))
                : Optional.empty();
    }

    static long sum(List<Mark> marks) {
        return IntStream.range(0, marks.size())
                .mapToLong(bucket -> marks.get(bucket).share(bucket))
                .sum();
    }

    Receipt withMarks(long sum) {
        return new Receipt(maxAge, columns, sum, table);
    }

    String text() {
        return Keyspace.FORMAT + " " + maxAge + " " + columns + " " + marks + " " + table;
    }
}
