package dev.featwright.redis;

import dev.featwright.redis.internal.format.Columns;
import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.format.Scripts;
import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TransferException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import redis.clients.jedis.util.SafeEncoder;

/**
 * Keeps each key's latest features in Redis. It is immutable and thread-safe. It keeps its connections between deliveries,
 * until they have been idle for a minute or it is closed.
 */
public final class RedisTarget implements Target, AutoCloseable {

    private static final Duration LONGEST_AGE = Duration.ofDays(36_500);

    private final Link link;

    /** In milliseconds, or 0. */
    private final long maxAge;

    RedisTarget(Link link, long maxAge) {
        this.link = link;
        this.maxAge = maxAge;
    }

    /**
     * Stops serving a row this long after the end of its period, its {@code eventTime}, or else its {@code updatedAt}. In a
     * set with no such date or time, it counts from the row's delivery. The new target shares the connections of this one.
     */
    public RedisTarget maxAge(Duration age) {
        if (age.compareTo(Duration.ofMillis(1)) < 0 || age.compareTo(LONGEST_AGE) > 0) {
            throw new IllegalArgumentException("maxAge must be from a millisecond to 100 years, not " + age);
        }
        return new RedisTarget(link, age.toMillis());
    }

    @Override
    public String name() {
        return link.url().toString();
    }

    @Override
    public boolean takesChanges() {
        return true;
    }

    @Override
    public boolean isOnline() {
        return true;
    }

    @Override
    public boolean holds(String receipt) {
        return Receipt.parse(receipt)
                .filter(given -> given.maxAge() == maxAge)
                .filter(given -> {
                    Survey now = Survey.take(link, keyspace(given.table()), given.columns());
                    return now.hasColumns() && Receipt.sum(now.marks()) == given.marks();
                })
                .isPresent();
    }

    @Override
    public Sink open(Delivery delivery) {
        Online online = delivery.online()
                .orElseThrow(() -> new TransferException(name() + " can only follow a feature table. "
                        + "Give it to the pipeline with to(...), and call run() or publish()."));
        Keyspace keyspace = keyspace(delivery.table());
        Command claim = Command.script(Scripts.CLAIM, keyspace.head())
                .add(Keyspace.FORMAT)
                .add(online.tableId());
        Optional<Receipt> last = delivery.after().flatMap(Receipt::parse);
        Receipt start;
        if (last.isPresent()) {
            start = last.get();
            claim.add(0);
        } else {
            Columns columns = Columns.of(delivery.columns(), delivery.keyColumns());
            start = new Receipt(maxAge, columns.id(), 0, delivery.table());
            claim.add(Survey.take(link, keyspace, start.columns()).lastTurn())
                    .add(Keyspace.columnsField(start.columns()))
                    .add(columns.text());
        }
        Buckets buckets =
                new Buckets(link, keyspace, turn(claim, keyspace, online.tableId()), maxAge > 0 && last.isPresent());
        return new RedisSink(buckets, online.view(), start, last.isEmpty());
    }

    private long turn(Command claim, Keyspace keyspace, String tableId) {
        List<?> head = (List<?>) SafeEncoder.encodeObject(Objects.requireNonNull(link.call(claim)));
        if (!head.get(0).equals(Integer.toString(Keyspace.FORMAT))) {
            throw new TransferException(keyspace.headName() + " in " + name() + " has format " + head.get(0)
                    + ", and this version of Featwright knows only " + Keyspace.FORMAT + ".");
        }
        if (!head.get(1).equals(tableId)) {
            throw new TransferException(name() + " holds a table of this name from another database. "
                    + "Give each a namespace in its URL, as in ?namespace=staging. "
                    + "If this table is to replace that one, delete the key " + keyspace.headName() + ".");
        }
        return Long.parseLong((String) head.get(2));
    }

    private Keyspace keyspace(String table) {
        return new Keyspace(link.url().namespace(), table);
    }

    @Override
    public void close() {
        link.close();
    }

    @Override
    public String toString() {
        return name();
    }
}
