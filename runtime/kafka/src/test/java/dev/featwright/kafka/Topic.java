package dev.featwright.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.featwright.testservers.LocalKafka;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.awaitility.core.ConditionFactory;

/** A topic on the broker that all tests share. */
record Topic(String name, int partitions) {

    static final LocalKafka BROKER = startBroker();
    static final Kafka KAFKA = Kafka.at(BROKER.address()).property("heartbeat.interval.ms", "200");
    static final Admin ADMIN = Admin.create(Map.of("bootstrap.servers", BROKER.address()));

    private static final Producer<String, String> PRODUCER = producer(Map.of());
    private static final AtomicInteger NUMBERS = new AtomicInteger();

    static {
        // A source waits ten seconds for an answer, and on a busy machine the broker may take longer to start.
        join(ADMIN.listTopics().names());
    }

    private static LocalKafka startBroker() {
        try {
            return LocalKafka.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ConditionFactory soon() {
        return await().pollInSameThread().pollInterval(Duration.ofMillis(20)).atMost(Duration.ofMinutes(3));
    }

    static <T> T join(KafkaFuture<T> answer) {
        return answer.toCompletionStage().toCompletableFuture().join();
    }

    static Producer<String, String> producer(Map<String, Object> settings) {
        Map<String, Object> all = new HashMap<>(settings);
        all.put("bootstrap.servers", BROKER.address());
        // Requests that overtake each other on a new partition can stall the producer.
        all.put("max.in.flight.requests.per.connection", 1);
        return new KafkaProducer<>(all, new StringSerializer(), new StringSerializer());
    }

    static Topic unborn(int partitions) {
        return new Topic("topic-" + NUMBERS.incrementAndGet(), partitions);
    }

    static Topic create(int partitions) {
        return unborn(partitions).create(Map.of());
    }

    Topic create(Map<String, String> settings) {
        String id = join(ADMIN.createTopics(List.of(new NewTopic(name, partitions, (short) 1).configs(settings)))
                        .topicId(name))
                .toString();
        soon().ignoreExceptions()
                .until(() -> join(ADMIN.describeTopics(List.of(name)).allTopicNames())
                        .get(name)
                        .topicId()
                        .toString()
                        .equals(id));
        ends();
        return this;
    }

    void delete() {
        join(ADMIN.deleteTopics(List.of(name)).all());
    }

    KafkaTopic source() {
        return KAFKA.topic(name);
    }

    /** Deposits of these amounts into the account that is named after the partition. */
    void deposit(int partition, long... amounts) {
        for (long amount : amounts) {
            send(new ProducerRecord<>(name, partition, null, Deposit.json("p" + partition, amount)))
                    .join();
        }
    }

    static CompletableFuture<Long> send(ProducerRecord<String, String> record) {
        CompletableFuture<Long> offset = new CompletableFuture<>();
        var unused = PRODUCER.send(record, (sent, failure) -> {
            if (failure == null) {
                offset.complete(sent.offset());
            } else {
                offset.completeExceptionally(failure);
            }
        });
        return offset;
    }

    /** As retention does. */
    void removeBefore(int partition, long offset) {
        join(ADMIN.deleteRecords(Map.of(new TopicPartition(name, partition), RecordsToDelete.beforeOffset(offset)))
                .all());
    }

    /** As a power cut does to a broker that is down: it drops a batch that is not whole when it starts. */
    void loseLastBatch() throws IOException {
        Path segment = BROKER.keyStore().resolveSibling("data").resolve(name + "-0/" + "0".repeat(20) + ".log");
        try (FileChannel file = FileChannel.open(segment, StandardOpenOption.WRITE)) {
            file.truncate(file.size() - 1);
        }
    }

    Map<TopicPartition, Long> ends() {
        Map<TopicPartition, OffsetSpec> asked = IntStream.range(0, partitions)
                .boxed()
                .collect(Collectors.toMap(number -> new TopicPartition(name, number), number -> OffsetSpec.latest()));
        return join(ADMIN.listOffsets(asked).all()).entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, end -> end.getValue().offset()));
    }

    static Map<TopicPartition, Long> offsetsOf(String group) {
        return join(ADMIN.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata()).entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, at -> at.getValue().offset()));
    }

    static long membersWithPartitions(String group) {
        return join(ADMIN.describeConsumerGroups(List.of(group)).all()).get(group).members().stream()
                .filter(member -> !member.assignment().topicPartitions().isEmpty())
                .count();
    }

    /** Those of committed transactions. */
    List<ConsumerRecord<String, String>> records() {
        Map<TopicPartition, Long> ends = ends();
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        try (Consumer<String, String> reader = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        BROKER.address(),
                        "isolation.level",
                        "read_committed",
                        "auto.offset.reset",
                        "earliest",
                        "fetch.max.wait.ms",
                        20),
                new StringDeserializer(),
                new StringDeserializer())) {
            reader.assign(ends.keySet());
            soon().until(() -> {
                reader.poll(Duration.ofMillis(50)).forEach(records::add);
                return ends.keySet().stream().allMatch(partition -> reader.position(partition) >= ends.get(partition));
            });
        }
        return records;
    }

    List<String> values() {
        return records().stream().map(ConsumerRecord::value).toList();
    }

    static String header(ConsumerRecord<?, ?> record, String name) {
        return new String(record.headers().lastHeader(name).value(), UTF_8);
    }
}
