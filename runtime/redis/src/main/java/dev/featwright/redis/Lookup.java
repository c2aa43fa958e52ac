package dev.featwright.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.redis.internal.format.KeyText;
import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.runtime.data.Batch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Protocol;

/** Asks for some keys with one command for each of their buckets. */
final class Lookup {

    private static final byte[] FILLED = Keyspace.FILLED.getBytes(UTF_8);

    /** One key, and what its bucket said. */
    static final class Slot {
        final int row;
        final byte[] field;
        byte @Nullable [] value;
        byte @Nullable [] filled;

        private Slot(int row, byte[] field) {
            this.row = row;
            this.field = field;
        }
    }

    private final Keyspace keyspace;
    private final Map<ByteBuffer, Slot> slots = new LinkedHashMap<>();
    private final Map<Integer, List<Slot>> buckets = new HashMap<>();

    Lookup(Keyspace keyspace, Batch keys, int keyColumns) {
        this.keyspace = keyspace;
        for (int row = 0; row < keys.size(); row++) {
            Slot slot = new Slot(row, KeyText.of(keys, row, keyColumns));
            if (slots.putIfAbsent(ByteBuffer.wrap(slot.field), slot) == null) {
                buckets.computeIfAbsent(Keyspace.bucketOf(slot.field), none -> new ArrayList<>())
                        .add(slot);
            }
        }
    }

    private List<Command> commands() {
        List<Command> commands = new ArrayList<>(buckets.size());
        buckets.forEach((bucket, asked) -> {
            Command command =
                    Command.of(Protocol.Command.HMGET, keyspace.bucket(bucket)).add(FILLED);
            asked.forEach(slot -> command.add(slot.field));
            commands.add(command);
        });
        return commands;
    }

    void ask(Link link) {
        List<@Nullable Object> replies = link.call(commands());
        int next = 0;
        for (List<Slot> asked : buckets.values()) {
            List<?> values = (List<?>) Objects.requireNonNull(replies.get(next++));
            for (int at = 0; at < asked.size(); at++) {
                asked.get(at).filled = (byte[]) values.get(0);
                asked.get(at).value = (byte[]) values.get(at + 1);
            }
        }
    }

    Optional<byte[]> valueOf(byte[] field) {
        return Optional.ofNullable(slots.get(ByteBuffer.wrap(field))).map(slot -> slot.value);
    }

    /** In the order of the keys, and each once. */
    Collection<Slot> slots() {
        return slots.values();
    }
}
