package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.Event;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Makes Kafka's clients from the user's properties, which may hold passwords. */
final class Clients {

    static final String GROUP = "group.id";

    /** How long a request may take before the cluster counts as down. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Map<String, String> FIXED = Map.of(
            "enable.auto.commit", "false",
            "auto.offset.reset", "none",
            "allow.auto.create.topics", "false",
            "isolation.level", "read_committed",
            "enable.idempotence", "true",
            "acks", "all");

    private final String servers;
    private final Map<String, Object> properties;

    Clients(String servers, Map<String, Object> properties) {
        this.servers = servers;
        this.properties = Map.copyOf(properties);
    }

    String servers() {
        return servers;
    }

    Optional<String> group() {
        return Optional.ofNullable(properties.get(GROUP)).map(Object::toString);
    }

    Clients with(String name, Object value) {
        String fixed = FIXED.get(name);
        if (fixed != null && !fixed.equalsIgnoreCase(value.toString().strip())) {
            throw new TransferException("Leave out the Kafka property " + name + ". It is always " + fixed
                    + ", so that each event is taken once.");
        }
        Map<String, Object> more = new HashMap<>(properties);
        more.put(name, value);
        return new Clients(servers, more);
    }

    Admin admin() {
        return open(settings(Map.of()), Admin::create);
    }

    Consumer<byte[], byte[]> member(String group) {
        // The system sizes the socket's buffer, so that a fetch arrives while a batch is written.
        // Closing waits for the last fetch, and so does a partition that is placed while one is out.
        // A poll unpacks its records whatever their size, so few are asked for at once. A fetch fills about one batch.
        Map<String, Object> defaults = Map.of(
                GROUP,
                group,
                "fetch.max.bytes",
                8_000_000,
                "receive.buffer.bytes",
                -1,
                "fetch.max.wait.ms",
                100,
                "max.poll.records",
                50);
        return open(settings(defaults), Clients::consumer);
    }

    /** In no group. It passes over what retention removes. */
    Consumer<byte[], byte[]> reader() {
        Map<String, Object> settings = settings(Map.of());
        settings.keySet().removeIf(name -> name.startsWith("group."));
        settings.put("auto.offset.reset", "earliest");
        return open(settings, Clients::consumer);
    }

    Producer<byte[], byte[]> producer(String transactionalId) {
        Map<String, Object> defaults = Map.of(
                "transactional.id",
                transactionalId,
                "transaction.timeout.ms",
                30_000,
                "max.block.ms",
                PATIENCE.toMillis(),
                "max.request.size",
                2 * Event.MAX_BYTES,
                "compression.type",
                "gzip");
        return open(
                settings(defaults),
                all -> new KafkaProducer<>(all, new ByteArraySerializer(), new ByteArraySerializer()));
    }

    private static Consumer<byte[], byte[]> consumer(Map<String, Object> settings) {
        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    private Map<String, Object> settings(Map<String, Object> defaults) {
        Map<String, Object> settings = new HashMap<>(defaults);
        settings.putAll(properties);
        settings.putAll(FIXED);
        settings.put("bootstrap.servers", servers);
        return settings;
    }

    private <T> T open(Map<String, Object> settings, Function<Map<String, Object>, T> client) {
        try {
            return client.apply(settings);
        } catch (KafkaException e) {
            throw Failures.ofSettings(servers, e);
        }
    }
}
