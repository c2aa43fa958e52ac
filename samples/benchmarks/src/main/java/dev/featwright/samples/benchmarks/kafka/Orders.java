package dev.featwright.samples.benchmarks.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.samples.benchmarks.shape.Order;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A topic of orders as JSON, keyed by their id. Each of the first events is a new order, and any more change one. */
record Orders(String servers, String topic, int keys, int events) {

    static final int PARTITIONS = 4;

    void fill() {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", servers))) {
            admin.createTopics(List.of(new NewTopic(topic, PARTITIONS, (short) 1)))
                    .all()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join();
        }
        // A new partition may refuse the first request and take the second, after which the first is retried in vain.
        Map<String, Object> settings =
                Map.of("bootstrap.servers", servers, "batch.size", 1 << 17, "max.in.flight.requests.per.connection", 1);
        SplittableRandom random = new SplittableRandom(1);
        try (Producer<byte[], byte[]> producer =
                new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer())) {
            for (int event = 0; event < events; event++) {
                long id = event < keys ? event : random.nextInt(keys);
                byte[] key = String.valueOf(id).getBytes(UTF_8);
                Future<?> unused =
                        producer.send(new ProducerRecord<>(topic, key, json(Order.numbered(id, event / keys))));
            }
        }
    }

    private static byte[] json(Order order) {
        return ("{\"order_id\":" + order.orderId() + ",\"customer_id\":" + order.customerId() + ",\"gross_amount\":"
                        + order.grossAmount() + ",\"discount_amount\":" + order.discountAmount() + ",\"shipping_fee\":"
                        + order.shippingFee() + ",\"order_to_ship_days\":" + order.orderToShipDays() + "}")
                .getBytes(UTF_8);
    }
}
