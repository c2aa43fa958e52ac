package dev.featwright.kinesis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import software.amazon.awssdk.services.kinesis.KinesisClient;
import software.amazon.awssdk.services.kinesis.model.DescribeStreamSummaryRequest;
import software.amazon.awssdk.services.kinesis.model.DescribeStreamSummaryResponse;
import software.amazon.awssdk.services.kinesis.model.GetRecordsRequest;
import software.amazon.awssdk.services.kinesis.model.GetRecordsResponse;
import software.amazon.awssdk.services.kinesis.model.GetShardIteratorRequest;
import software.amazon.awssdk.services.kinesis.model.GetShardIteratorResponse;
import software.amazon.awssdk.services.kinesis.model.InvalidArgumentException;
import software.amazon.awssdk.services.kinesis.model.ListShardsRequest;
import software.amazon.awssdk.services.kinesis.model.ListShardsResponse;
import software.amazon.awssdk.services.kinesis.model.Shard;
import software.amazon.awssdk.services.kinesis.model.StreamDescriptionSummary;

/** Adds to the emulator what it lacks of the service: ARNs, pages of shards, empty answers, expiry and failures. */
final class Service implements KinesisClient {

    /** Sequence numbers and ids of shards. */
    final Set<String> expired = new HashSet<>();

    /** For the next requests for records. */
    final Deque<RuntimeException> failures = new ArrayDeque<>();

    boolean refusesExpiredNumbers;
    int emptyAnswers;
    int recordsPerAnswer = 10_000;

    /** How far each answer says that it is behind. */
    Duration lag = Duration.ZERO;

    int retentionHours = 24;
    int iteratorsGiven;

    private final TestStream stream;
    private final String arn;

    Service(TestStream stream) {
        this.stream = stream;
        this.arn = "arn:aws:kinesis:us-east-1:123456789012:stream/" + stream.name;
    }

    Kinesis source() {
        return Kinesis.stream(this, arn);
    }

    @Override
    public DescribeStreamSummaryResponse describeStreamSummary(DescribeStreamSummaryRequest request) {
        assertThat(request.streamARN()).isEqualTo(arn);
        StreamDescriptionSummary summary = stream.client
                .describeStreamSummary(it -> it.streamName(stream.name))
                .streamDescriptionSummary();
        return DescribeStreamSummaryResponse.builder()
                .streamDescriptionSummary(summary.copy(it -> it.retentionPeriodHours(retentionHours)))
                .build();
    }

    @Override
    public ListShardsResponse listShards(ListShardsRequest request) {
        assertThat(request.streamARN()).isEqualTo(arn);
        List<Shard> shards = stream.client.listShards(it -> it.streamName(stream.name)).shards().stream()
                .filter(shard -> !expired.contains(shard.shardId()))
                .toList();
        int page = request.nextToken() == null ? 0 : Integer.parseInt(request.nextToken());
        return ListShardsResponse.builder()
                .shards(shards.get(page))
                .nextToken(page + 1 < shards.size() ? String.valueOf(page + 1) : null)
                .build();
    }

    @Override
    public GetShardIteratorResponse getShardIterator(GetShardIteratorRequest request) {
        assertThat(request.streamARN()).isEqualTo(arn);
        if (refusesExpiredNumbers && expired.contains(request.startingSequenceNumber())) {
            throw InvalidArgumentException.builder().statusCode(400).build();
        }
        iteratorsGiven++;
        return stream.client.getShardIterator(
                request.copy(it -> it.streamARN(null).streamName(stream.name)));
    }

    @Override
    public GetRecordsResponse getRecords(GetRecordsRequest request) {
        assertThat(request.streamARN()).isEqualTo(arn);
        if (!failures.isEmpty()) {
            throw failures.remove();
        }
        if (emptyAnswers > 0) {
            emptyAnswers--;
            return GetRecordsResponse.builder()
                    .nextShardIterator(request.shardIterator())
                    .millisBehindLatest(1_000L)
                    .build();
        }
        GetRecordsResponse answer =
                stream.client.getRecords(request.copy(it -> it.streamARN(null).limit(recordsPerAnswer)));
        return answer.copy(it -> it.millisBehindLatest(answer.millisBehindLatest() + lag.toMillis())
                .records(answer.records().stream()
                        .filter(record -> !expired.contains(record.sequenceNumber()))
                        .toList()));
    }

    @Override
    public String serviceName() {
        return SERVICE_NAME;
    }

    @Override
    public void close() {
        throw new AssertionError("The client is the application's to close.");
    }
}
