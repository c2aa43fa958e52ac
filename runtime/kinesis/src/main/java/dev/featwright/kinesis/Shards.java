package dev.featwright.kinesis;

import dev.featwright.streams.internal.Alarm;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import software.amazon.awssdk.services.kinesis.model.Shard;

/** A stream's shards, and which may be read. One whose descendant has a position or a checkpoint was read to its end. */
final class Shards {

    /** Short beside the shortest retention, which is a day. */
    private static final Duration CHECKPOINT_ROUND = Duration.ofMinutes(5);

    private final Kinesis source;
    private final StreamApi api;
    private final Positions positions;
    private final Map<String, ShardReader> readers = new LinkedHashMap<>();
    private final Set<String> settled = new HashSet<>();
    private Map<String, Progress> stored = Map.of();
    private Optional<Instant> start = Optional.empty();
    private Lineage lineage = new Lineage(List.of());

    Shards(Kinesis source, StreamApi api, Positions positions) {
        this.source = source;
        this.api = api;
        this.positions = positions;
    }

    /** Finds the new shards, which start from the committed positions. With {@code rewind}, all do. */
    void list(boolean rewind) {
        if (rewind) {
            start = positions.start(source.start);
        }
        stored = positions.read();
        List<Shard> listed = api.shards();
        lineage = new Lineage(listed);
        Set<String> finished = lineage.ancestorsOf(stored.keySet());
        for (Shard shard : listed) {
            String id = shard.shardId();
            if (rewind || !readers.containsKey(id)) {
                readers.computeIfAbsent(id, absent -> new ShardReader(source, api, shard, positions.nameOf(id)))
                        .goOnAfter(stored.getOrDefault(id, Progress.NONE), start, finished.contains(id));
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

    /** Saves them all if one has come far enough. A child's says that its ancestors need no more reading. */
    void saveCheckpoints() {
        Map<String, Checkpoint> reached = new HashMap<>();
        for (ShardReader reader : readers.values()) {
            if (allAncestors(reader, ShardReader::isTakenToItsEnd)) {
                reader.committedCheckpoint().ifPresent(checkpoint -> reached.put(reader.id(), checkpoint));
            }
        }
        if (reached.entrySet().stream().anyMatch(shard -> isNews(shard.getKey(), shard.getValue()))) {
            positions.save(reached);
            stored = positions.read();
        }
    }

    private boolean isNews(String shardId, Checkpoint reached) {
        return stored.getOrDefault(shardId, Progress.NONE)
                .checkpoint()
                .map(saved -> saved.time().plus(CHECKPOINT_ROUND).isBefore(reached.time()))
                .orElse(true);
    }

    /** The one that has waited longest of those whose ancestors have ended. */
    Optional<ShardReader> next() {
        return readers.values().stream()
                .filter(reader -> !reader.hasEnded() && allAncestors(reader, ShardReader::hasEnded))
                .min(Comparator.comparing(ShardReader::due, Alarm.EARLIEST_FIRST));
    }

    /** Of those that have not expired. */
    private boolean allAncestors(ShardReader reader, Predicate<ShardReader> test) {
        return lineage.ancestorsOf(List.of(reader.id())).stream()
                .map(readers::get)
                .filter(Objects::nonNull)
                .allMatch(test);
    }

    boolean awaitsChildren() {
        return readers.values().stream().anyMatch(reader -> reader.hasEnded() && !lineage.hasChildren(reader.id()));
    }
}
