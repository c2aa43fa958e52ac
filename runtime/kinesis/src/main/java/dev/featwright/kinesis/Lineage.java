package dev.featwright.kinesis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awssdk.services.kinesis.model.Shard;

/** Which shards came from which, by splits and merges. A parent that has expired is known only by its id. */
final class Lineage {

    private final Map<String, List<String>> parents = new HashMap<>();
    private final Set<String> withChildren = new HashSet<>();

    Lineage(List<Shard> shards) {
        for (Shard shard : shards) {
            List<String> ids = Stream.of(shard.parentShardId(), shard.adjacentParentShardId())
                    .filter(Objects::nonNull)
                    .toList();
            parents.put(shard.shardId(), ids);
            withChildren.addAll(ids);
        }
    }

    boolean isListed(String shardId) {
        return parents.containsKey(shardId);
    }

    boolean hasChildren(String shardId) {
        return withChildren.contains(shardId);
    }

    Set<String> ancestorsOf(Collection<String> shardIds) {
        Set<String> ancestors = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(shardIds);
        while (!open.isEmpty()) {
            parents.getOrDefault(open.remove(), List.of()).stream()
                    .filter(ancestors::add)
                    .forEach(open::add);
        }
        return ancestors;
    }
}
