package dev.featwright.kinesis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.featwright.testservers.Kinesalite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.core.ConditionFactory;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.kinesis.KinesisClient;
import software.amazon.awssdk.services.kinesis.model.Shard;
import software.amazon.awssdk.services.kinesis.model.StreamStatus;

/** A stream in the emulator that all tests share. */
final class TestStream {

    private static final Optional<Kinesalite> EMULATOR = startEmulator();
    private static final Optional<KinesisClient> CLIENT =
            EMULATOR.map(Kinesalite::endpoint).map(TestStream::clientOf);
    private static final AtomicInteger NUMBERS = new AtomicInteger();

    final KinesisClient client = CLIENT.orElseGet(() -> abort(Kinesalite.HOW_TO_GET));
    final String name = "stream-" + NUMBERS.incrementAndGet();

    TestStream(int shards) {
        create(shards);
    }

    private static Optional<Kinesalite> startEmulator() {
        try {
            return Kinesalite.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static URI endpoint() {
        return EMULATOR.orElseThrow().endpoint();
    }

    static KinesisClient clientOf(URI endpoint) {
        return KinesisClient.builder()
                .endpointOverride(endpoint)
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
                .build();
    }

    static ConditionFactory soon() {
        return await().pollInSameThread().pollInterval(Duration.ofMillis(5)).atMost(Duration.ofMinutes(2));
    }

    /** The emulator goes by seconds. */
    static void awaitNextSecond() {
        long second = System.currentTimeMillis() / 1_000;
        soon().until(() -> System.currentTimeMillis() / 1_000 > second);
    }

    Kinesis source() {
        return Kinesis.stream(client, name);
    }

    void put(String key, String... events) {
        for (String event : events) {
            put(key, event.getBytes(UTF_8));
        }
    }

    /** Gives the sequence number. */
    String put(String key, byte[] data) {
        return client.putRecord(it -> it.streamName(name).partitionKey(key).data(SdkBytes.fromByteArray(data)))
                .sequenceNumber();
    }

    /** In the order of their hash keys. */
    List<Shard> openShards() {
        return client.listShards(it -> it.streamName(name)).shards().stream()
                .filter(shard -> shard.sequenceNumberRange().endingSequenceNumber() == null)
                .sorted(Comparator.comparing(
                        shard -> new BigInteger(shard.hashKeyRange().startingHashKey())))
                .toList();
    }

    void split(int index) {
        Shard shard = openShards().get(index);
        BigInteger middle = new BigInteger(shard.hashKeyRange().startingHashKey())
                .add(new BigInteger(shard.hashKeyRange().endingHashKey()))
                .shiftRight(1);
        client.splitShard(
                it -> it.streamName(name).shardToSplit(shard.shardId()).newStartingHashKey(middle.toString()));
        awaitActive();
    }

    void mergeWithNext(int index) {
        List<Shard> open = openShards();
        client.mergeShards(it -> it.streamName(name)
                .shardToMerge(open.get(index).shardId())
                .adjacentShardToMerge(open.get(index + 1).shardId()));
        awaitActive();
    }

    void delete() {
        client.deleteStream(it -> it.streamName(name));
        soon().until(() ->
                !client.listStreams(it -> it.limit(1_000)).streamNames().contains(name));
    }

    void create(int shards) {
        client.createStream(it -> it.streamName(name).shardCount(shards));
        awaitActive();
    }

    private void awaitActive() {
        soon().until(() -> client.describeStreamSummary(it -> it.streamName(name))
                        .streamDescriptionSummary()
                        .streamStatus()
                == StreamStatus.ACTIVE);
    }
}
