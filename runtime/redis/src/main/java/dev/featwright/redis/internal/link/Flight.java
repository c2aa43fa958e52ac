package dev.featwright.redis.internal.link;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.Connection;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;

/** The commands of an exchange that go to one node, in one round trip. A failure takes the place of their replies. */
final class Flight implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Flight.class);

    /** So much fits the buffers of a socket, whatever the server does. */
    private static final int NEVER_BLOCKS = 16 * 1024;

    private record Entry(int place, Command command, boolean asking) {}

    private final List<Entry> entries = new ArrayList<>();
    private @Nullable Connection connection;
    private @Nullable JedisException failure;
    private int awaited;
    private long bytes;

    /** {@code asking} is for a key whose slot is moving to this node. */
    void add(int place, Command command, boolean asking) {
        entries.add(new Entry(place, command, asking));
        awaited += asking ? 2 : 1;
        bytes += command.bytes;
    }

    void send(Nodes nodes, HostAndPort node, Duration timeout) {
        CompletableFuture<Boolean> stalled = new CompletableFuture<>();
        try {
            Connection borrowed = nodes.borrow(node);
            connection = borrowed;
            if (bytes > NEVER_BLOCKS) {
                // A socket's timeout is only for reading.
                var unused = stalled.completeOnTimeout(true, timeout.toMillis(), TimeUnit.MILLISECONDS)
                        .thenAccept(late -> cutIf(late, borrowed));
            }
            for (Entry entry : entries) {
                if (entry.asking()) {
                    borrowed.sendCommand(Protocol.Command.ASKING);
                }
                borrowed.sendCommand(entry.command().arguments);
            }
            // Jedis has no other way to flush.
            borrowed.getMany(0);
        } catch (JedisException e) {
            failure =
                    stalled.isDone() ? new JedisConnectionException(new SocketTimeoutException("Write timed out")) : e;
        } finally {
            stalled.complete(false);
        }
    }

    private static void cutIf(boolean late, Connection connection) {
        try {
            if (late) {
                connection.forceDisconnect();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void receive(@Nullable Object[] replies) {
        List<?> received = read();
        int next = 0;
        for (Entry entry : entries) {
            next += entry.asking() ? 1 : 0;
            replies[entry.place()] = received.get(next++);
        }
        close();
    }

    private List<?> read() {
        try {
            if (failure == null && connection != null) {
                List<?> received = connection.getMany(awaited);
                awaited = 0;
                return received;
            }
        } catch (JedisException e) {
            failure = e;
        }
        return Collections.nCopies(awaited, failure);
    }

    /** A connection with replies left unread would give them to its next user. */
    @Override
    public void close() {
        Connection held = connection;
        connection = null;
        if (held != null) {
            if (awaited > 0) {
                held.setBroken();
            }
            try {
                held.close();
            } catch (JedisException e) {
                // The pool replaces a broken connection at once, which fails while the server is down.
                LOG.debug("Could not replace a connection to {}", held.getHostAndPort(), e);
            }
        }
    }
}
