package dev.featwright.kinesis;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import software.amazon.awssdk.services.kinesis.model.Shard;

/** A stream's shards, and which may be read. One whose descendant has a position was read to its end. */
final class Shards {

    private final Kinesis source;
    private final StreamApi api;
    private final Positions positions;
    private final Map<String, ShardReader> readers = new LinkedHashMap<>();
    private final Set<String> settled = new HashSet<>();
    private Lineage lineage = new Lineage(List.of());

    Shards(Kinesis source, StreamApi api, Positions positions) {
        this.source = source;
        this.api = api;
        this.positions = positions;
    }

    /** Finds the new shards, which start from the committed positions. With {@code rewind}, all do. */
    void list(boolean rewind) {
        Map<String, BigInteger> stored = positions.read();
        List<Shard> listed = api.shards();
        lineage = new Lineage(listed);
        Set<String> finished = lineage.ancestorsOf(stored.keySet());
        for (Shard shard : listed) {
            String id = shard.shardId();
            if (rewind || !readers.containsKey(id)) {
                readers.computeIfAbsent(id, absent -> new ShardReader(source, api, shard, positions.nameOf(id)))
                        .goOnAfter(Optional.ofNullable(stored.get(id)), finished.contains(id));
            }
        }
        settled.addAll(finished);
        readers.values().stream().filter(ShardReader::hasEnded).forEach(reader -> settled.add(reader.id()));
        readers.keySet().removeIf(id -> !lineage.isListed(id));
        requireNoneExpiredUnread(stored.keySet());
    }

    /** The line of one whose children have expired too is unknown. It counts as read if the table has come to any later. */
    private void requireNoneExpiredUnread(Set<String> withPositions) {
        boolean isInListed = withPositions.stream().anyMatch(id -> lineage.isListed(id) || lineage.hasChildren(id));
        for (String id : withPositions) {
            if (!lineage.isListed(id) && (lineage.hasChildren(id) || !isInListed) && settled.add(id)) {
                ShardReader.mayHaveLost(source, id);
            }
        }
    }

    /** The one that has waited longest of those whose ancestors have ended. */
    Optional<ShardReader> next() {
        long now = System.nanoTime();
        return readers.values().stream()
                .filter(reader -> !reader.hasEnded()
                        && lineage.ancestorsOf(List.of(reader.id())).stream().allMatch(this::hasEnded))
                .min(Comparator.comparingLong(reader -> reader.due() - now));
    }

    private boolean hasEnded(String shardId) {
        ShardReader reader = readers.get(shardId);
        return reader == null || reader.hasEnded();
    }

    boolean awaitsChildren() {
        return readers.values().stream().anyMatch(reader -> reader.hasEnded() && !lineage.hasChildren(reader.id()));
    }
}
