package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names a Kafka topic or a Kinesis stream. */
final class BrokerOptions {

    @Option(names = "--kafka", paramLabel = "HOST:PORT", description = "One or more of Kafka's brokers, with commas.")
    @Nullable
    String kafka;

    @Option(names = "--topic", paramLabel = "NAME", description = "Kafka: the topic to read.")
    @Nullable
    String topic;

    @Option(
            names = "--kafka-config",
            paramLabel = "FILE",
            description =
                    "Kafka: a client.properties file. Variables add to it: FEATWRIGHT_KAFKA_SASL_JAAS_CONFIG sets sasl.jaas.config.")
    @Nullable
    Path kafkaConfig;

    @Option(
            names = "--group",
            paramLabel = "NAME",
            description = "Kafka: the consumer group, which must be this table's alone.")
    @Nullable
    String group;

    @Option(
            names = "--error-topic",
            paramLabel = "NAME",
            description = "Kafka: takes the bad events. Default: the quarantine.")
    @Nullable
    String errorTopic;

    @Option(
            names = "--kinesis",
            paramLabel = "STREAM",
            description = "A Kinesis stream's name or ARN. The AWS SDK finds the region and the credentials.")
    @Nullable
    String kinesis;

    @Option(
            names = "--start-at",
            paramLabel = "TIME",
            description =
                    "Where a partition without a position starts: 2024-05-31T18:00Z. Default: at its oldest event.")
    @Nullable
    Instant startAt;

    @Option(names = "--allow-loss", description = "Goes on where retention has removed events that were not read.")
    boolean allowLoss;

    @Option(
            names = "--named",
            paramLabel = "NAME",
            description = "Keeps the positions under this name. A new name reads all anew.")
    @Nullable
    String named;

    @Option(
            names = "--allow-mixed-aggregates",
            description = "Kinesis: also takes packed events whose key belongs to another shard.")
    boolean allowMixedAggregates;

    void requireOne() {
        boolean forKafka =
                Stream.of(kafka, topic, kafkaConfig, group, errorTopic).anyMatch(Objects::nonNull);
        if (kinesis != null && forKafka) {
            throw Refusal.usage("--kinesis was given with options for Kafka. A command reads one source.");
        } else if (kinesis == null && (kafka == null || topic == null)) {
            throw Refusal.usage("Name the source: --kafka broker:9092 with --topic orders, or --kinesis orders.");
        } else if (kinesis == null && allowMixedAggregates) {
            throw Refusal.usage("--allow-mixed-aggregates goes with --kinesis.");
        }
        (kinesis == null ? OptionalPart.KAFKA : OptionalPart.KINESIS).require();
    }
}
