package dev.featwright.redis;

import dev.featwright.redis.internal.format.Columns;
import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TransferException;
import java.time.Duration;
import java.util.Optional;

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
                .filter(stored -> stored.hasKeyOf(wanted)
                        && wanted.cellsNotIn(stored).isEmpty()
                        && !stored.cellsNotIn(wanted).isEmpty())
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
        Optional<Receipt> last = delivery.after().flatMap(Receipt::parse);
        Columns columns = Columns.of(delivery.columns(), delivery.keyColumns());
        Claim claim = Claim.take(link, keyspace, online.tableId(), columns, last);
        return new RedisSink(
                new Buckets(link, keyspace, claim.turn(), maxAge > 0 && last.isPresent()),
                online.view(),
                new Receipt(maxAge, columns.id(), last.map(Receipt::marks).orElse(0L), delivery.table()),
                last.isEmpty(),
                claim.former().flatMap(former -> RemovedFeatures.since(former, link, keyspace, online.view())));
    }

    private Keyspace keyspace(String table) {
        return new Keyspace(link.url().namespace(), table);
    }

    /** Closes its connections, and those of each target that {@link #maxAge} has made from it. */
    @Override
    public void close() {
        link.close();
    }

    @Override
    public String toString() {
        return name();
    }
}
