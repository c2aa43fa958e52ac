package dev.featwright.samples.benchmarks.redis;

import dev.featwright.redis.RedisReader;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TargetReport;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.Column;
import dev.featwright.samples.benchmarks.db.SourceState;
import dev.featwright.samples.benchmarks.db.Sources;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.OrderFeatureCompute;
import dev.featwright.samples.benchmarks.shape.OrderFeatureDao;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.UnifiedJedis;

/** Times the way from a table of orders' features into an empty Redis, and checks every row of the first repeat. */
final class PublishRace {

    private static final int BATCH_SIZE = 5_000;
    private static final int SMALL_DELIVERIES = 500;

    private final Bench bench;
    private final int rows;
    private final UnifiedJedis jedis;
    private final List<JedisPeer> peers;
    private final RedisReader<OrderFeatures, Long> reader;
    private final Pipeline<Order, OrderFeatures, OrderFeatureDao> plain;
    private final Pipeline<Order, OrderFeatures, OrderFeatureDao> publishing;

    PublishRace(
            Bench bench,
            int rows,
            UnifiedJedis jedis,
            List<JedisPeer> peers,
            Target target,
            RedisReader<OrderFeatures, Long> reader)
            throws SQLException {
        this.bench = bench;
        this.rows = rows;
        this.jedis = jedis;
        this.peers = peers;
        this.reader = reader;
        this.plain = OrderFeatureSet.on(bench.pool(""));
        this.publishing = plain.to(target);
        new Sources(bench, Shapes.ORDERS, rows).use(SourceState.FIRST);
        plain.run();
        bench.settle(any -> true);
    }

    Timings run(int repeats) throws SQLException {
        Timings timings = new Timings();
        for (int repeat = 0; repeat < repeats; repeat++) {
            for (JedisPeer peer : peers) {
                jedis.flushAll();
                timings.time(peer.label, () -> copy(peer));
                if (repeat == 0) {
                    check(keys -> peer.findAll(jedis, keys));
                }
            }
            jedis.flushAll();
            timings.time(Timings.SUBJECT, () -> publish(rows));
            if (repeat == 0) {
                check(reader::findAll);
            }
        }
        return timings;
    }

    /** Leaves every contender's rows in Redis. */
    void fillForPeers() throws SQLException {
        for (JedisPeer peer : peers) {
            copy(peer);
        }
    }

    /** The deliveries after so many random rows have changed, as after a batch of a stream. */
    Timings smallDeliveries(int changed) {
        Timings timings = new Timings();
        SplittableRandom random = new SplittableRandom(changed);
        for (int turn = 0; turn < 2 * Math.min(rows, SMALL_DELIVERIES); turn++) {
            int revision = random.nextInt(1, 1_000_000_000);
            List<OrderFeatures> batch = random.longs(1, rows + 1L)
                    .distinct()
                    .limit(changed)
                    .mapToObj(key -> OrderFeatureCompute.compute(Order.numbered(key, revision)))
                    .toList();
            long start = System.nanoTime();
            plain.dao().upsert(batch);
            long written = System.nanoTime();
            publish(changed);
            // The first half warms up.
            if (turn >= Math.min(rows, SMALL_DELIVERIES)) {
                timings.add(Timings.SUBJECT, (System.nanoTime() - written) / 1e9);
                timings.add("The upsert before it", (written - start) / 1e9);
            }
            requireSame(
                    batch,
                    reader.findAll(batch.stream().map(OrderFeatures::orderId).toList()));
        }
        return timings;
    }

    private void publish(long expected) {
        TargetReport report = publishing.publish().get(0);
        if (report.written() != expected || report.lag().isPresent()) {
            throw new IllegalStateException("Redis was to get " + expected + " rows: " + report);
        }
    }

    private void copy(JedisPeer peer) throws SQLException {
        String query = "SELECT " + Column.names(Shapes.ORDERS.job().layout().columns()) + " FROM "
                + OrderFeatureSet.DEFINITION.table();
        try (Connection connection = bench.pool(bench.options().prepared()).getConnection();
                PreparedStatement select = connection.prepareStatement(query);
                AbstractPipeline pipeline = jedis.pipelined()) {
            connection.setAutoCommit(false);
            select.setFetchSize(bench.options().fetchSize(BATCH_SIZE));
            try (ResultSet stored = select.executeQuery()) {
                for (int row = 1; stored.next(); row++) {
                    peer.write(pipeline, Order.readFeatures(stored));
                    if (row % BATCH_SIZE == 0) {
                        pipeline.sync();
                    }
                }
            }
        }
    }

    private void check(Function<List<Long>, List<OrderFeatures>> findAll) {
        try (Stream<OrderFeatures> all = plain.dao().stream()) {
            for (Iterator<OrderFeatures> stored = all.iterator(); stored.hasNext(); ) {
                List<OrderFeatures> some = new ArrayList<>();
                while (stored.hasNext() && some.size() < BATCH_SIZE) {
                    some.add(stored.next());
                }
                requireSame(
                        some,
                        findAll.apply(some.stream().map(OrderFeatures::orderId).toList()));
            }
        }
    }

    static void requireSame(List<OrderFeatures> expected, List<OrderFeatures> found) {
        if (!expected.equals(found)) {
            throw new IllegalStateException("The rows from Redis differ from those of the table.");
        }
    }
}
