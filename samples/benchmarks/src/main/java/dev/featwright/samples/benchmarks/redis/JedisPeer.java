package dev.featwright.samples.benchmarks.redis;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;

/** Two ways to keep an order's features in Redis by hand. */
enum JedisPeer {
    /** The usual one: a hash for each order, with a field of text for each feature. */
    HASHES("Jedis, hashes") {
        @Override
        void write(AbstractPipeline redis, OrderFeatures row) {
            redis.hset(
                    "order:" + row.orderId(),
                    Map.of(
                            FIELDS[0],
                            Double.toString(row.netRevenue()),
                            FIELDS[1],
                            Double.toString(row.discountRate()),
                            FIELDS[2],
                            Double.toString(row.shippingShare()),
                            FIELDS[3],
                            Integer.toString(row.customerBucket()),
                            FIELDS[4],
                            row.discounted() ? "1" : "0",
                            FIELDS[5],
                            row.freeShipping() ? "1" : "0",
                            FIELDS[6],
                            row.slowFulfillment() ? "1" : "0",
                            FIELDS[7],
                            row.highValueOrder() ? "1" : "0"));
        }

        @Override
        OrderFeatures find(UnifiedJedis redis, long key) {
            return parse(key, redis.hmget("order:" + key, FIELDS));
        }

        @Override
        List<OrderFeatures> findAll(UnifiedJedis redis, List<Long> keys) {
            List<Response<List<String>>> replies;
            try (AbstractPipeline pipeline = redis.pipelined()) {
                replies = keys.stream()
                        .map(key -> pipeline.hmget("order:" + key, FIELDS))
                        .toList();
            }
            return IntStream.range(0, keys.size())
                    .mapToObj(at -> parse(keys.get(at), replies.get(at).get()))
                    .toList();
        }

        private OrderFeatures parse(long key, List<String> values) {
            return new OrderFeatures(
                    key,
                    Double.parseDouble(values.get(0)),
                    Double.parseDouble(values.get(1)),
                    Double.parseDouble(values.get(2)),
                    Integer.parseInt(values.get(3)),
                    values.get(4).equals("1"),
                    values.get(5).equals("1"),
                    values.get(6).equals("1"),
                    values.get(7).equals("1"));
        }
    },

    /** The least that Redis can do: a string of 32 bytes for each order, which nothing describes. */
    PACKED("Jedis, packed") {
        @Override
        void write(AbstractPipeline redis, OrderFeatures row) {
            ByteBuffer value = ByteBuffer.allocate(32)
                    .putDouble(row.netRevenue())
                    .putDouble(row.discountRate())
                    .putDouble(row.shippingShare())
                    .putInt(row.customerBucket())
                    .put((byte) (row.discounted() ? 1 : 0))
                    .put((byte) (row.freeShipping() ? 1 : 0))
                    .put((byte) (row.slowFulfillment() ? 1 : 0))
                    .put((byte) (row.highValueOrder() ? 1 : 0));
            redis.set(name(row.orderId()), value.array());
        }

        @Override
        OrderFeatures find(UnifiedJedis redis, long key) {
            return unpack(key, redis.get(name(key)));
        }

        @Override
        List<OrderFeatures> findAll(UnifiedJedis redis, List<Long> keys) {
            List<byte[]> values = redis.mget(keys.stream().map(this::name).toArray(byte[][]::new));
            return IntStream.range(0, keys.size())
                    .mapToObj(at -> unpack(keys.get(at), values.get(at)))
                    .toList();
        }

        private byte[] name(long key) {
            return ("packed:" + key).getBytes(US_ASCII);
        }

        private OrderFeatures unpack(long key, byte[] bytes) {
            ByteBuffer in = ByteBuffer.wrap(bytes);
            return new OrderFeatures(
                    key,
                    in.getDouble(),
                    in.getDouble(),
                    in.getDouble(),
                    in.getInt(),
                    in.get() != 0,
                    in.get() != 0,
                    in.get() != 0,
                    in.get() != 0);
        }
    };

    private static final String[] FIELDS = {
        "net_revenue", "discount_rate", "shipping_share", "customer_bucket",
        "discounted", "free_shipping", "slow_fulfillment", "high_value_order"
    };

    final String label;

    JedisPeer(String label) {
        this.label = label;
    }

    abstract void write(AbstractPipeline redis, OrderFeatures row);

    abstract OrderFeatures find(UnifiedJedis redis, long key);

    abstract List<OrderFeatures> findAll(UnifiedJedis redis, List<Long> keys);
}
