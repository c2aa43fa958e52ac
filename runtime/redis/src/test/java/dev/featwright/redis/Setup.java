package dev.featwright.redis;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import redis.clients.jedis.Jedis;

/** The ways to run Redis. Each starts when it is first used, and is shared by the tests. */
enum Setup {
    STANDALONE,
    TLS,
    CLUSTER;

    private static final Map<Setup, LocalRedis> STARTED = new EnumMap<>(Setup.class);

    synchronized LocalRedis server() {
        return STARTED.computeIfAbsent(this, Setup::start);
    }

    /** One that is not shared. */
    LocalRedis start() {
        assumeTrue(LocalRedis.isInstalled(), LocalRedis.HOW_TO_GET);
        try {
            return switch (this) {
                case STANDALONE -> LocalRedis.standalone();
                case TLS -> LocalRedis.withTls();
                case CLUSTER -> LocalRedis.cluster();
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A plain client of one node, which is patient enough for a loaded machine. */
    static Jedis admin(LocalRedis server, int node) {
        return new Jedis(server.host(), server.ports().get(node), 60_000);
    }
}
