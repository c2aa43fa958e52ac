package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import dev.featwright.streams.ErrorStream;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * A Kafka cluster, whose topics give events and take the bad ones. Immutable, and it holds nothing open.
 *
 * <pre>{@code
 * Kafka kafka = Kafka.at("broker:9092");
 * Ingestion.into(pipeline).errorsTo(kafka.errorTopic("orders-bad")).start(kafka.topic("orders"));
 * }</pre>
 */
public final class Kafka {

    private static final Pattern TOPIC = Pattern.compile("[A-Za-z0-9._-]{1,249}");

    private final Clients clients;

    private Kafka(Clients clients) {
        this.clients = clients;
    }

    /** Through one or more of its brokers, as in {@code "a:9092,b:9092"}. */
    public static Kafka at(String servers) {
        if (servers.isBlank() || servers.contains("@")) {
            throw new TransferException("Kafka's address is host:port, or several with commas. "
                    + "A user and a password go in the property sasl.jaas.config.");
        }
        return new Kafka(new Clients(servers, Map.of()));
    }

    /** Sets a property of Kafka's clients, such as {@code security.protocol}. */
    public Kafka property(String name, String value) {
        return new Kafka(clients.with(name, value));
    }

    /** The same for many, as a {@code client.properties} file holds them. */
    public Kafka properties(Properties properties) {
        Clients more = clients;
        for (String name : properties.stringPropertyNames()) {
            more = more.with(name, properties.getProperty(name));
        }
        // Code often puts numbers there, which have no place among the names above.
        for (Map.Entry<Object, Object> entry : properties.entrySet()) {
            more = more.with(entry.getKey().toString(), entry.getValue());
        }
        return new Kafka(more);
    }

    /** The values of its records are the events. */
    public KafkaTopic topic(String topic) {
        return new KafkaTopic(clients, legal(topic));
    }

    /** Takes each bad event once, for readers with {@code isolation.level=read_committed}. The topic must exist. */
    public ErrorStream errorTopic(String topic) {
        String name = legal(topic);
        return () -> new ErrorSender(clients, name);
    }

    private static String legal(String topic) {
        if (!TOPIC.matcher(topic).matches()) {
            throw new TransferException("\"" + topic + "\" is no name of a Kafka topic. "
                    + "One has up to 249 letters, digits, dots, hyphens and underscores.");
        }
        return topic;
    }

    @Override
    public String toString() {
        return "Kafka at " + clients.servers();
    }
}
