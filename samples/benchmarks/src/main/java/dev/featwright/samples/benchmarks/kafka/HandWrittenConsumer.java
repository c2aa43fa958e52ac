package dev.featwright.samples.benchmarks.kafka;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.Layout;
import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * A tuned consumer: large fetches, a streaming parser, the last event of each key, and upserts in key order that the driver
 * rewrites. It commits the group's offsets after the database, and so keeps no positions there.
 */
final class HandWrittenConsumer {

    static final String LABEL = "Hand-written consumer";
    static final String TABLE = "consumer_features";

    private static final int BATCH_SIZE = 20_000;
    private static final Layout LAYOUT = Shapes.ORDERS.job().layout();
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .build();

    private final Bench bench;
    private final DataSource pool;

    HandWrittenConsumer(Bench bench) throws SQLException {
        this.bench = bench;
        this.pool = bench.pool(bench.options().upserts());
    }

    void take(Orders orders, String group) throws SQLException {
        bench.executeAsPeer(bench.sql().createTable(TABLE, LAYOUT));
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                orders.servers(),
                "group.id",
                group,
                "enable.auto.commit",
                false,
                "auto.offset.reset",
                "earliest",
                "max.poll.records",
                BATCH_SIZE,
                "receive.buffer.bytes",
                -1,
                "fetch.max.wait.ms",
                100);
        try (Consumer<byte[], byte[]> consumer =
                        new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
                Connection connection = pool.getConnection();
                PreparedStatement upsert =
                        connection.prepareStatement(bench.sql().upsert(TABLE, LAYOUT))) {
            connection.setAutoCommit(false);
            consumer.subscribe(List.of(orders.topic()));
            for (int left = orders.events(); left > 0; ) {
                Map<Long, Order> latest = new HashMap<>();
                for (int goal = Math.max(0, left - BATCH_SIZE); left > goal; ) {
                    for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                        Order order = parse(record.value());
                        latest.put(order.orderId(), order);
                        left--;
                    }
                }
                write(new ArrayList<>(latest.values()), upsert);
                connection.commit();
                consumer.commitAsync();
            }
        }
    }

    private static void write(List<Order> orders, PreparedStatement upsert) throws SQLException {
        orders.sort(Comparator.comparingLong(Order::orderId));
        for (Order order : orders) {
            order.bind(upsert);
            upsert.addBatch();
        }
        upsert.executeBatch();
    }

    private static Order parse(byte[] json) {
        long id = 0;
        long customer = 0;
        double gross = 0;
        double discount = 0;
        double shipping = 0;
        int days = 0;
        try (JsonParser parser = JSON.createParser(json)) {
            parser.nextToken();
            for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
                parser.nextToken();
                switch (field) {
                    case "order_id" -> id = parser.getLongValue();
                    case "customer_id" -> customer = parser.getLongValue();
                    case "gross_amount" -> gross = parser.getDoubleValue();
                    case "discount_amount" -> discount = parser.getDoubleValue();
                    case "shipping_fee" -> shipping = parser.getDoubleValue();
                    case "order_to_ship_days" -> days = parser.getIntValue();
                    default -> parser.skipChildren();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Order(id, customer, gross, discount, shipping, days);
    }
}
