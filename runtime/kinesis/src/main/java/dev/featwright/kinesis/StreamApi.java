package dev.featwright.kinesis;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.internal.Causes;
import dev.featwright.streams.Outage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.AbortedException;
import software.amazon.awssdk.core.exception.ApiCallAttemptTimeoutException;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.services.kinesis.KinesisClient;
import software.amazon.awssdk.services.kinesis.model.ExpiredIteratorException;
import software.amazon.awssdk.services.kinesis.model.ExpiredNextTokenException;
import software.amazon.awssdk.services.kinesis.model.GetRecordsResponse;
import software.amazon.awssdk.services.kinesis.model.GetShardIteratorRequest;
import software.amazon.awssdk.services.kinesis.model.GetShardIteratorResponse;
import software.amazon.awssdk.services.kinesis.model.InvalidArgumentException;
import software.amazon.awssdk.services.kinesis.model.KmsThrottlingException;
import software.amazon.awssdk.services.kinesis.model.LimitExceededException;
import software.amazon.awssdk.services.kinesis.model.ListShardsResponse;
import software.amazon.awssdk.services.kinesis.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.kinesis.model.ResourceInUseException;
import software.amazon.awssdk.services.kinesis.model.ResourceNotFoundException;
import software.amazon.awssdk.services.kinesis.model.Shard;
import software.amazon.awssdk.services.kinesis.model.ShardIteratorType;
import software.amazon.awssdk.services.kinesis.model.StreamDescriptionSummary;

/** The requests about one stream. It tells the failures that waiting may mend from those that it cannot. */
final class StreamApi implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final StreamAddress stream;
    private final KinesisClient client;
    private final boolean ownsClient;
    private boolean hasAnswered;

    StreamApi(StreamAddress stream, Optional<KinesisClient> given) {
        this.stream = stream;
        this.ownsClient = given.isEmpty();
        try {
            this.client = given.orElseGet(() -> KinesisClient.builder()
                    .httpClientBuilder(Apache5HttpClient.builder())
                    .region(stream.region())
                    .overrideConfiguration(it -> it.apiCallTimeout(PATIENCE))
                    .build());
        } catch (SdkException e) {
            throw new TransferException(
                    "No client for " + stream + " can be made. Set AWS_REGION, or give the stream's ARN. "
                            + e.getMessage(),
                    e);
        }
    }

    StreamDescriptionSummary summary() {
        return ask(() -> client.describeStreamSummary(
                        it -> it.streamName(stream.nameUnlessArn()).streamARN(stream.arn()))
                .streamDescriptionSummary());
    }

    /** The closed ones too, until their records have expired. */
    List<Shard> shards() {
        ListShardsResponse page = ask(() ->
                client.listShards(it -> it.streamName(stream.nameUnlessArn()).streamARN(stream.arn())));
        List<Shard> shards = new ArrayList<>(page.shards());
        while (page.nextToken() != null) {
            String token = page.nextToken();
            page = ask(() -> client.listShards(it -> it.nextToken(token).streamARN(stream.arn())));
            shards.addAll(page.shards());
        }
        return shards;
    }

    /**
     * From the record with that sequence number, or else from that time, or else from the oldest record. Empty if the shard
     * is closed and holds nothing from there on.
     */
    Optional<String> iterator(String shardId, Optional<String> sequenceNumber, Optional<Instant> time) {
        GetShardIteratorRequest oldest = GetShardIteratorRequest.builder()
                .streamName(stream.nameUnlessArn())
                .streamARN(stream.arn())
                .shardId(shardId)
                .shardIteratorType(ShardIteratorType.TRIM_HORIZON)
                .build();
        GetShardIteratorRequest fromStart = time.map(start -> oldest.copy(it ->
                        it.shardIteratorType(ShardIteratorType.AT_TIMESTAMP).timestamp(start)))
                .orElse(oldest);
        return Optional.ofNullable(ask(() -> sequenceNumber
                        .flatMap(number -> iteratorAt(number, oldest))
                        .orElseGet(() -> client.getShardIterator(fromStart)))
                .shardIterator());
    }

    /** Empty if the number is refused. The API's reference leaves open whether that of an expired record is. */
    private Optional<GetShardIteratorResponse> iteratorAt(String sequenceNumber, GetShardIteratorRequest shard) {
        try {
            return Optional.of(
                    client.getShardIterator(shard.copy(it -> it.shardIteratorType(ShardIteratorType.AT_SEQUENCE_NUMBER)
                            .startingSequenceNumber(sequenceNumber))));
        } catch (InvalidArgumentException e) {
            return Optional.empty();
        }
    }

    /** Lets those two failures pass after which the shard is simply asked again. */
    GetRecordsResponse records(String iterator) {
        try {
            return client.getRecords(it -> it.shardIterator(iterator).streamARN(stream.arn()));
        } catch (ExpiredIteratorException | ProvisionedThroughputExceededException e) {
            throw e;
        } catch (SdkException e) {
            throw explain(e);
        }
    }

    private <T> T ask(Supplier<T> request) {
        try {
            T answer = request.get();
            hasAnswered = true;
            return answer;
        } catch (SdkException e) {
            throw explain(e);
        }
    }

    private RuntimeException explain(SdkException failure) {
        String message = "Cannot read " + stream + ": " + failure.getMessage();
        if (failure instanceof ResourceNotFoundException) {
            return new TransferException(message + " Check its name, the region and the account.", failure);
        }
        return mayPass(failure) ? new Outage(message, failure) : new TransferException(message, failure);
    }

    private boolean mayPass(SdkException failure) {
        if (failure instanceof AwsServiceException answer) {
            return answer.statusCode() >= 500
                    || answer.isThrottlingException()
                    // How Kinesis throttles its descriptions and listings, which the SDK does not count as such.
                    || answer instanceof LimitExceededException
                    || answer instanceof ExpiredNextTokenException
                    || answer instanceof KmsThrottlingException
                    || answer instanceof ResourceInUseException;
        }
        // With no answer from Kinesis, a client that has worked has lost its network or the source of its credentials.
        return hasAnswered
                || failure instanceof ApiCallTimeoutException
                || failure instanceof ApiCallAttemptTimeoutException
                || failure instanceof AbortedException
                || Causes.first(IOException.class, failure).isPresent();
    }

    @Override
    public void close() {
        if (ownsClient) {
            client.close();
        }
    }
}
