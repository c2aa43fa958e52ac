package dev.featwright.redis.internal.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.exceptions.JedisAskDataException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisRedirectionException;

/**
 * Commands on their way, to all their nodes at once. Unlike a pipeline of Jedis it follows a cluster's redirections, and
 * starts no threads.
 */
public final class Exchange implements AutoCloseable {

    private static final int MOST_ATTEMPTS = 4;

    /** Connections are borrowed in one order, so that callers cannot hold each other up for good. */
    private static final Comparator<HostAndPort> ORDER =
            Comparator.comparingInt(HostAndPort::getPort).thenComparing(HostAndPort::getHost);

    private final RedisUrl url;
    private final Nodes nodes;
    private final List<Command> commands;
    private final @Nullable Object[] replies;
    private final Map<HostAndPort, Flight> flights = new TreeMap<>(ORDER);

    Exchange(RedisUrl url, Nodes nodes, List<Command> commands) {
        this.url = url;
        this.nodes = nodes;
        this.commands = commands;
        this.replies = new Object[commands.size()];
        for (int place = 0; place < replies.length; place++) {
            route(place);
        }
        send();
    }

    /** Waits for them, and gives them in the order of the commands. */
    public List<@Nullable Object> replies() {
        for (int attempt = 1; ; attempt++) {
            for (Flight flight : flights.values()) {
                flight.receive(replies);
            }
            flights.clear();
            List<JedisException> failures = failures();
            if (failures.isEmpty()) {
                return Arrays.asList(replies);
            }
            recover(failures);
            for (JedisException failure : failures) {
                if (attempt == MOST_ATTEMPTS || !Errors.mayPass(failure)) {
                    throw Errors.explain(url, failure);
                }
            }
            for (int place = 0; place < replies.length; place++) {
                if (replies[place] instanceof JedisException) {
                    route(place);
                }
            }
            send();
        }
    }

    private List<JedisException> failures() {
        List<JedisException> failures = new ArrayList<>();
        for (Object reply : replies) {
            if (reply instanceof JedisException failure) {
                failures.add(failure);
            }
        }
        return failures;
    }

    private void recover(List<JedisException> failures) {
        boolean lost = failures.stream().anyMatch(Errors::losesNode);
        if (lost) {
            nodes.disconnect();
        }
        if (lost || failures.stream().anyMatch(Errors::movesSlot)) {
            nodes.relocate();
        }
    }

    private void route(int place) {
        Command command = commands.get(place);
        HostAndPort node = replies[place] instanceof JedisRedirectionException redirection
                ? redirection.getTargetNode()
                : nodes.ownerOf(command.key);
        flights.computeIfAbsent(node, none -> new Flight())
                .add(place, command, replies[place] instanceof JedisAskDataException);
    }

    private void send() {
        flights.forEach((node, flight) -> flight.send(nodes, node, url.timeout()));
    }

    @Override
    public void close() {
        flights.values().forEach(Flight::close);
    }
}
