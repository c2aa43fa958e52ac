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

    /** When features are only removed, the rows that do not change keep them for the readers of the older deploy. */
    @Override
    public boolean canChangeColumnsWith(Delivery changes) {
        Columns wanted = Columns.of(changes.columns(), changes.keyColumns());
        return changes.after()
                .flatMap(Receipt::parse)
                .filter(last -> last.table().equals(changes.table()))
                .flatMap(last -> Columns.fetch(link, keyspace(last.table()), last.columns()))
                .filter(stored -> stored.hasMoreThan(wanted))
                .isPresent();
    }

    /** The marks in a receipt hold the microsecond of a write, so no other Redis has them unless it is a copy. */
    @Override
    public boolean mayAlsoBeNamed(String name) {
        return name.startsWith("redis://") || name.startsWith("rediss://");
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
        Columns columns = Columns.of(delivery.columns(), delivery.keyColumns());
        Receipt start =
                new Receipt(maxAge, columns.id(), last.map(Receipt::marks).orElse(0L), delivery.table());
        claim.add(
                last.isPresent()
                        ? 0
                        : Survey.take(link, keyspace, start.columns()).lastTurn());
        if (last.filter(known -> known.columns() == start.columns()).isEmpty()) {
            claim.add(Keyspace.columnsField(start.columns())).add(columns.text());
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
