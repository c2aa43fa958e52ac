package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.BadEvent;
import dev.featwright.streams.ErrorStream;
import dev.featwright.streams.Outage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RetriableException;

/** Keeps a writer for each table until it fails, since a new one takes several round trips. */
final class ErrorSender implements ErrorStream.Sender {

    private final Clients clients;
    private final String topic;
    private final TopicAdmin admin;
    private final Map<String, ErrorWriter> writers = new HashMap<>();

    ErrorSender(Clients clients, String topic) {
        this.clients = clients;
        this.topic = topic;
        this.admin = new TopicAdmin(clients, topic);
    }

    @Override
    public void send(List<BadEvent> events) {
        try {
            events.stream().collect(Collectors.groupingBy(BadEvent::table)).forEach(this::send);
        } catch (KafkaException | TransferException e) {
            RuntimeException known = e instanceof KafkaException failure ? explain(failure) : e;
            throw new Outage(String.valueOf(known.getMessage()), e);
        }
    }

    private void send(String table, List<BadEvent> events) {
        String ownSource = new KafkaTopic(clients, topic).name() + ",";
        if (events.stream().anyMatch(event -> event.place().startsWith(ownSource))) {
            throw new TransferException("The bad events of the topic " + topic
                    + " would be read and rejected without end if they went to it. Choose another error topic.");
        }
        boolean isKept = writers.containsKey(table);
        ErrorWriter writer = writers.computeIfAbsent(table, absent -> new ErrorWriter(clients, admin, topic, table));
        try {
            writer.addMissing(events);
        } catch (RuntimeException e) {
            writers.remove(table);
            writer.close();
            // Another process has had its turn since this writer's last.
            if (!isKept || e instanceof RetriableException) {
                throw e;
            }
            send(table, events);
        }
    }

    private RuntimeException explain(KafkaException failure) {
        return Failures.of(clients.servers(), topic, failure);
    }

    @Override
    public void close() {
        try (admin) {
            writers.values().forEach(ErrorWriter::close);
        } catch (InterruptException timeIsUp) {
            // They are closed all the same, and the thread stays interrupted.
        }
    }
}
