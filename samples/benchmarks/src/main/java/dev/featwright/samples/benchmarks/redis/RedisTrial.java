package dev.featwright.samples.benchmarks.redis;

import dev.featwright.redis.Redis;
import dev.featwright.redis.RedisReader;
import dev.featwright.redis.RedisTarget;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.report.MarkdownTable;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import dev.featwright.testservers.LocalRedis;
import dev.featwright.testservers.Server;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.RedisClient;

/** Runs the races of this package on a Redis of their own, and prints their results as Markdown. */
public record RedisTrial(int rows, boolean withPeers, int repeats, PrintWriter out) {

    private static final int MOST_WARM_UP_ROWS = 100_000;
    private static final int MOST_READS = 50_000;
    private static final int MANY_KEYS = 100;

    /** Emptying Redis of a million keys takes longer than Jedis waits by default. */
    private static final int PATIENCE_MILLIS = 60_000;

    public void run(List<Server> servers) throws IOException, SQLException {
        List<JedisPeer> peers = withPeers ? List.of(JedisPeer.values()) : List.of();
        int many = Math.min(rows, MANY_KEYS);
        try (LocalRedis redis = LocalRedis.standalone();
                RedisClient jedis = RedisClient.builder()
                        .hostAndPort(redis.host(), redis.ports().get(0))
                        .clientConfig(DefaultJedisClientConfig.builder()
                                .timeoutMillis(PATIENCE_MILLIS)
                                .build())
                        .build();
                RedisTarget target = Redis.target(redis.url());
                RedisReader<OrderFeatures, Long> reader = Redis.reader(redis.url(), OrderFeatureSet.DEFINITION)) {
            for (Server server : servers) {
                out.format(
                        Locale.ROOT,
                        "%n### %,d orders from %s in Redis%n%n",
                        rows,
                        MarkdownTable.product(server.engine()));
                try (Bench bench = new Bench(server)) {
                    new PublishRace(bench, Math.min(rows, MOST_WARM_UP_ROWS), jedis, peers, target, reader)
                            .run(repeats);
                }
                try (Bench bench = new Bench(server)) {
                    PublishRace race = new PublishRace(bench, rows, jedis, peers, target, reader);
                    MarkdownTable.inSeconds(out).add(server.engine(), "publishing every row", race.run(repeats));
                    if (server.equals(servers.get(0))) {
                        race.fillForPeers();
                        out.format(
                                "%n| Keys | Look-up | p50, microseconds | Ratio | p99, microseconds | Ratio |%n|--:|---|--:|--:|--:|--:|%n");
                        ReadRace reads = new ReadRace(rows, jedis, peers, reader);
                        reads.run(1, Math.min(rows, MOST_READS), out);
                        reads.run(many, Math.min(rows, MOST_READS / 20), out);
                    }
                    out.println();
                    MarkdownTable small = MarkdownTable.inMilliseconds(out);
                    for (int changed : List.of(1, many)) {
                        small.add(
                                server.engine(), "delivery of " + changed + " changed", race.smallDeliveries(changed));
                    }
                }
            }
        }
    }
}
