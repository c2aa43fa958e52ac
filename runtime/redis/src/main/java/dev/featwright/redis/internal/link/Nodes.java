package dev.featwright.redis.internal.link;

import dev.featwright.runtime.TransferException;
import java.util.List;
import java.util.Set;
import redis.clients.jedis.Connection;
import redis.clients.jedis.ConnectionPool;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.providers.ClusterConnectionProvider;
import redis.clients.jedis.util.JedisClusterCRC16;
import redis.clients.jedis.util.SafeEncoder;

/** The servers behind a URL, with a pool for each. */
interface Nodes extends AutoCloseable {

    HostAndPort ownerOf(byte[] key);

    Connection borrow(HostAndPort node);

    /** Drops idle connections, which a restart or a failover has made useless. */
    void disconnect();

    /** Asks again which node has which keys. */
    void relocate();

    @Override
    void close();

    static Nodes at(RedisUrl url) {
        HostAndPort address = new HostAndPort(url.host(), url.port());
        JedisClientConfig client = ClientSettings.client(url);
        return isCluster(address, client)
                ? new Cluster(address, new ClusterConnectionProvider(Set.of(address), client, ClientSettings.pool(url)))
                : new Standalone(address, new ConnectionPool(address, client, ClientSettings.pool(url)));
    }

    /** Every user may say HELLO, whereas INFO counts as dangerous. */
    private static boolean isCluster(HostAndPort address, JedisClientConfig client) {
        try (Connection connection = new Connection(address, client)) {
            connection.sendCommand(Protocol.Command.HELLO, "2");
            List<?> about = (List<?>) SafeEncoder.encodeObject(connection.getOne());
            Object mode = about.get(about.indexOf("mode") + 1);
            if (mode.equals("sentinel")) {
                throw new TransferException(address + " is a Sentinel. Give the address of the primary.");
            }
            return mode.equals("cluster");
        }
    }

    record Standalone(HostAndPort address, ConnectionPool pool) implements Nodes {

        @Override
        public HostAndPort ownerOf(byte[] key) {
            return address;
        }

        @Override
        public Connection borrow(HostAndPort node) {
            return pool.getResource();
        }

        @Override
        public void disconnect() {
            pool.clear();
        }

        @Override
        public void relocate() {}

        @Override
        public void close() {
            pool.close();
        }
    }

    record Cluster(HostAndPort seed, ClusterConnectionProvider pools) implements Nodes {

        /** While the map of slots is being renewed, any node will redirect. */
        @Override
        public HostAndPort ownerOf(byte[] key) {
            HostAndPort owner = pools.getNode(JedisClusterCRC16.getSlot(key));
            return owner == null ? seed : owner;
        }

        @Override
        public Connection borrow(HostAndPort node) {
            return pools.getConnection(node);
        }

        @Override
        public void disconnect() {
            pools.getNodes().values().forEach(ConnectionPool::clear);
        }

        @Override
        public void relocate() {
            pools.renewSlotCache();
        }

        @Override
        public void close() {
            pools.close();
        }
    }
}
