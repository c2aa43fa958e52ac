package dev.featwright.redis;

import dev.featwright.redis.internal.format.Columns;
import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.format.Scripts;
import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.runtime.TransferException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import redis.clients.jedis.util.SafeEncoder;

/**
 * A delivery's turn at a table.
 *
 * @param former the id of the columns that were replaced within the last day
 */
record Claim(long turn, Optional<Long> former) {

    /** Longer than a deploy takes. Turns follow the server's clock, in microseconds. */
    private static final long DEPLOY = TimeUnit.DAYS.toMicros(1);

    /** @param last what the delivery goes on from, unless it is a whole one */
    static Claim take(Link link, Keyspace keyspace, String tableId, Columns columns, Optional<Receipt> last) {
        long id = columns.id();
        Command claim = Command.script(Scripts.CLAIM, keyspace.head())
                .add(Keyspace.FORMAT)
                .add(tableId)
                .add(last.isPresent() ? 0 : Survey.take(link, keyspace, id).lastTurn())
                .add(id);
        if (last.filter(known -> known.columns() == id).isEmpty()) {
            claim.add(Keyspace.columnsField(id)).add(columns.text());
        }
        List<?> head = (List<?>) SafeEncoder.encodeObject(Objects.requireNonNull(link.call(claim)));
        if (!head.get(0).equals(Integer.toString(Keyspace.FORMAT))) {
            throw new TransferException(keyspace.headName() + " in " + link.url() + " has format " + head.get(0)
                    + ", and this version of Featwright knows only " + Keyspace.FORMAT + ".");
        }
        if (!head.get(1).equals(tableId)) {
            throw new TransferException(link.url() + " holds a table of this name from another database. "
                    + "Give each a namespace in its URL, as in ?namespace=staging. "
                    + "If this table is to replace that one, delete the key " + keyspace.headName() + ".");
        }
        long turn = Long.parseLong((String) head.get(2));
        return new Claim(
                turn,
                Optional.of(((String) head.get(3)).split(" ", 2))
                        .filter(change -> change.length == 2 && turn - Long.parseLong(change[1]) < DEPLOY)
                        .map(change -> Long.valueOf(change[0])));
    }
}
