package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.StoredPositions;
import java.time.Instant;
import java.util.Optional;

/**
 * A topic as a source of events. Flows into one table share its partitions as a consumer group, and each partition goes
 * on from the position in the database. Immutable.
 */
public final class KafkaTopic implements EventSource {

    final Clients clients;
    final String topic;
    final Optional<Instant> start;
    final boolean allowsLoss;
    private final String name;

    KafkaTopic(Clients clients, String topic) {
        this(clients, topic, Optional.empty(), false, topic);
    }

    private KafkaTopic(Clients clients, String topic, Optional<Instant> start, boolean allowsLoss, String name) {
        this.clients = clients;
        this.topic = topic;
        this.start = start;
        this.allowsLoss = allowsLoss;
        this.name = name;
    }

    /** Names the consumer group, which must be this table's alone. The default is made from the table and the topic. */
    public KafkaTopic group(String group) {
        if (group.isBlank()) {
            throw new TransferException("The name of a consumer group cannot be blank.");
        }
        return new KafkaTopic(clients.with(Clients.GROUP, group), topic, start, allowsLoss, name);
    }

    /** At the first start, each partition starts at its first record of that time or later, and not at its oldest. */
    public KafkaTopic startAt(Instant time) {
        if (time.isBefore(Instant.EPOCH) || time.isAfter(Instant.now())) {
            throw new TransferException("A topic is read from a time between 1970 and now, not from " + time + ".");
        }
        return new KafkaTopic(clients, topic, Optional.of(time), allowsLoss, name);
    }

    /** Goes on with a warning where retention has removed records that were not read. By default the flow ends. */
    public KafkaTopic allowLoss(boolean allow) {
        return new KafkaTopic(clients, topic, start, allow, name);
    }

    /** The positions are kept under this name, and not the topic's. Under a new name the topic is read anew. */
    public KafkaTopic named(String name) {
        return new KafkaTopic(clients, topic, start, allowsLoss, name);
    }

    /** It leaves out the brokers, since a new address must not make the topic count twice. */
    @Override
    public String name() {
        return "kafka:" + name;
    }

    @Override
    public Subscription subscribe(String reader, StoredPositions positions) {
        String group = clients.group().orElse("featwright." + reader + "." + name);
        return TopicSubscription.open(this, group, positions);
    }

    @Override
    public String toString() {
        return name();
    }
}
