package dev.featwright.redis.internal.link;

import dev.featwright.runtime.TransferException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.exceptions.JedisException;

/** The way to the Redis at a URL. It connects when it is first used, and is thread-safe. */
public final class Link implements AutoCloseable {

    private final RedisUrl url;
    private volatile @Nullable Nodes nodes;
    private volatile boolean closed;

    public Link(RedisUrl url) {
        this.url = url;
    }

    public RedisUrl url() {
        return url;
    }

    /** Sends commands without waiting for their replies. */
    public Exchange send(List<Command> commands) {
        return new Exchange(url, nodes(), commands);
    }

    public List<@Nullable Object> call(List<Command> commands) {
        try (Exchange exchange = send(commands)) {
            return exchange.replies();
        }
    }

    public @Nullable Object call(Command command) {
        return call(List.of(command)).get(0);
    }

    private Nodes nodes() {
        Nodes known = nodes;
        if (closed) {
            throw new TransferException("The link to " + url + " has been closed.");
        }
        try {
            // Outside the lock, so that in an outage callers do not wait for each other's timeouts.
            return known == null ? keep(Nodes.at(url)) : known;
        } catch (JedisException e) {
            throw Errors.explain(url, e);
        }
    }

    private synchronized Nodes keep(Nodes found) {
        if (nodes == null && !closed) {
            nodes = found;
            return found;
        }
        found.close();
        return nodes();
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (nodes != null) {
            nodes.close();
        }
    }
}
