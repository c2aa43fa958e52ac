package dev.featwright.redis;

import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.format.Mark;
import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Link;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Protocol;

/** What Redis holds of a table now: the mark of each bucket, and whether it knows some columns. */
record Survey(List<Mark> marks, boolean hasColumns) {

    static Survey take(Link link, Keyspace keyspace, long columns) {
        List<Command> commands = new ArrayList<>();
        for (int bucket = 0; bucket < Keyspace.BUCKETS; bucket++) {
            commands.add(
                    Command.of(Protocol.Command.HGET, keyspace.bucket(bucket)).add(Keyspace.MARK));
        }
        commands.add(Command.of(Protocol.Command.HEXISTS, keyspace.head()).add(Keyspace.columnsField(columns)));
        List<@Nullable Object> replies = link.call(commands);
        return new Survey(
                replies.stream().limit(Keyspace.BUCKETS).map(Mark::of).toList(),
                Long.valueOf(1).equals(replies.get(Keyspace.BUCKETS)));
    }

    long lastTurn() {
        return marks.stream().mapToLong(Mark::turn).max().orElseThrow();
    }
}
