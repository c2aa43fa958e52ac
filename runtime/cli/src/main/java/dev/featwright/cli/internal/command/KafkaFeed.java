package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.kafka.Kafka;
import dev.featwright.kafka.KafkaTopic;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;

/** Loaded only when Kafka is read, as its artifact is optional. */
final class KafkaFeed {

    private static final String PREFIX = "FEATWRIGHT_KAFKA_";

    private KafkaFeed() {}

    static Feed of(BrokerOptions options, Map<String, String> environment) {
        Properties properties = options.kafkaConfig == null ? new Properties() : read(options.kafkaConfig);
        environment.forEach((name, value) -> {
            if (name.startsWith(PREFIX) && !value.isEmpty()) {
                properties.setProperty(
                        name.substring(PREFIX.length()).toLowerCase(Locale.ROOT).replace('_', '.'), value);
            }
        });
        Kafka kafka = Kafka.at(Objects.requireNonNull(options.kafka)).properties(properties);
        KafkaTopic topic = kafka.topic(Objects.requireNonNull(options.topic)).allowLoss(options.allowLoss);
        topic = options.group == null ? topic : topic.group(options.group);
        topic = options.startAt == null ? topic : topic.startAt(options.startAt);
        topic = options.named == null ? topic : topic.named(options.named);
        if (Objects.equals(options.errorTopic, options.topic)) {
            throw Refusal.usage("--error-topic is the topic that is read, so bad events would go round for ever.");
        }
        return new Feed(topic, Optional.ofNullable(options.errorTopic).map(kafka::errorTopic));
    }

    /** As Kafka's own tools read it. */
    private static Properties read(Path file) {
        try (InputStream text = Files.newInputStream(file)) {
            Properties properties = new Properties();
            properties.load(text);
            return properties;
        } catch (NoSuchFileException e) {
            throw Refusal.failed("There is no file " + file + ".", e);
        } catch (IOException e) {
            throw Refusal.couldNot("read " + file, e);
        }
    }
}
