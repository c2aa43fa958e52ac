package dev.featwright.kinesis;

import dev.featwright.runtime.TransferException;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.StoredPositions;
import java.time.Instant;
import java.util.Optional;
import software.amazon.awssdk.services.kinesis.KinesisClient;

/**
 * A Kinesis data stream as a source of events. A flow reads every shard from its position in the database, and a shard's
 * parents before it. Immutable.
 *
 * <pre>{@code
 * Ingestion.into(pipeline).start(Kinesis.stream("orders"));
 * }</pre>
 */
public final class Kinesis implements EventSource {

    final StreamAddress address;
    final Optional<Instant> start;
    final boolean allowsLoss;
    final boolean allowsMixedAggregates;
    private final Optional<KinesisClient> client;
    private final String name;

    private Kinesis(
            StreamAddress address,
            Optional<KinesisClient> client,
            Optional<Instant> start,
            boolean allowsLoss,
            boolean allowsMixedAggregates,
            String name) {
        this.address = address;
        this.client = client;
        this.start = start;
        this.allowsLoss = allowsLoss;
        this.allowsMixedAggregates = allowsMixedAggregates;
        this.name = name;
    }

    /** Takes the credentials and the endpoint from the SDK's default chains, and the region too unless an ARN names it. */
    public static Kinesis stream(String nameOrArn) {
        return of(StreamAddress.of(nameOrArn), Optional.empty());
    }

    /** Reads through the application's client, and leaves it open. */
    public static Kinesis stream(KinesisClient client, String nameOrArn) {
        return of(StreamAddress.of(nameOrArn), Optional.of(client));
    }

    private static Kinesis of(StreamAddress address, Optional<KinesisClient> client) {
        return new Kinesis(address, client, Optional.empty(), false, false, address.name());
    }

    /** At the first start, each shard starts at its first record of that time or later, and not at its oldest. */
    public Kinesis startAt(Instant time) {
        if (time.isBefore(Instant.EPOCH) || time.isAfter(Instant.now())) {
            throw new TransferException("A stream is read from a time between 1970 and now, not from " + time + ".");
        }
        return new Kinesis(address, client, Optional.of(time), allowsLoss, allowsMixedAggregates, name);
    }

    /** Goes on with a warning where records may have expired before they were read. By default the flow ends. */
    public Kinesis allowLoss(boolean allow) {
        return new Kinesis(address, client, start, allow, allowsMixedAggregates, name);
    }

    /**
     * Also takes those events of an aggregated record whose keys belong to other shards. By default they are bad events,
     * since the Kinesis Producer Library sends them again.
     */
    public Kinesis allowMixedAggregates(boolean allow) {
        return new Kinesis(address, client, start, allowsLoss, allow, name);
    }

    /** The positions are kept under this name, and not the stream's. Under a new name the stream is read anew. */
    public Kinesis named(String name) {
        return new Kinesis(address, client, start, allowsLoss, allowsMixedAggregates, name);
    }

    /** The same for a stream's name and its ARN. */
    @Override
    public String name() {
        return "kinesis:" + name;
    }

    @Override
    public Subscription subscribe(String reader, StoredPositions positions) {
        StreamApi api = new StreamApi(address, client);
        try {
            return new StreamSubscription(this, api, positions);
        } catch (RuntimeException e) {
            api.close();
            throw e;
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
