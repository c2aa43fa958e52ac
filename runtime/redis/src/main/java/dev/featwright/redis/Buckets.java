package dev.featwright.redis;

import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.format.Mark;
import dev.featwright.redis.internal.format.Scripts;
import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Exchange;
import dev.featwright.redis.internal.link.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The writes of one turn to a table's buckets. Redis works on one round of them while the next is collected. */
final class Buckets implements AutoCloseable {

    private static final int BYTES_PER_ROUND = 1 << 20;

    /** About what an argument takes beside its own bytes. */
    private static final int OVERHEAD = 16;

    private static final byte[] START = {'0'};

    private final class Bucket {
        final int number;
        final List<byte[]> removals = new ArrayList<>();
        final List<byte[]> pairs = new ArrayList<>();
        long step;
        long rows;
        byte[] cursor = START;

        Bucket(int number) {
            this.number = number;
        }

        Command next(byte[] script) {
            return Command.script(script, keyspace.bucket(number)).add(turn).add(++step);
        }

        Command write() {
            Command command = next(expiring ? Scripts.WRITE_AND_EXPIRE : Scripts.WRITE)
                    .add(System.currentTimeMillis())
                    .add(removals.size());
            removals.forEach(command::add);
            pairs.forEach(command::add);
            removals.clear();
            pairs.clear();
            return command;
        }

        Command seal() {
            return next(Scripts.SEAL).add(rows).add(cursor).add(Keyspace.FORMAT);
        }

        long share() {
            return new Mark(turn, step).share(number);
        }
    }

    /** A write, with the share of the mark that it leaves. */
    private record Sent(int bucket, long share) {}

    private final Link link;
    private final Keyspace keyspace;
    private final long turn;
    private final boolean expiring;
    private final List<Bucket> buckets =
            IntStream.range(0, Keyspace.BUCKETS).mapToObj(Bucket::new).toList();
    private long collected;
    private List<Sent> sent = List.of();
    private @Nullable Exchange exchange;
    private long shift;

    /** If it is {@code expiring}, writes also clear out rows that have expired. */
    Buckets(Link link, Keyspace keyspace, long turn, boolean expiring) {
        this.link = link;
        this.keyspace = keyspace;
        this.turn = turn;
        this.expiring = expiring;
    }

    long turn() {
        return turn;
    }

    void put(byte[] field, byte[] value) {
        Bucket bucket = buckets.get(Keyspace.bucketOf(field));
        bucket.pairs.add(field);
        bucket.pairs.add(value);
        bucket.rows++;
        count(field.length + value.length);
    }

    void remove(byte[] field) {
        buckets.get(Keyspace.bucketOf(field)).removals.add(field);
        count(field.length);
    }

    private void count(int bytes) {
        collected += bytes + OVERHEAD;
        if (collected >= BYTES_PER_ROUND) {
            send();
        }
    }

    /** Waits for every write, and says by how much they changed the sum of the marks. */
    long finish() {
        send();
        await();
        return shift;
    }

    /** Waits for every write, removes all other rows, and gives the sum of the marks. */
    long seal() {
        finish();
        List<Bucket> open = buckets;
        while (!open.isEmpty()) {
            List<@Nullable Object> cursors =
                    link.call(open.stream().map(Bucket::seal).toList());
            for (int at = 0; at < open.size(); at++) {
                open.get(at).cursor = (byte[]) Objects.requireNonNull(cursors.get(at));
            }
            open = open.stream()
                    .filter(bucket -> !Arrays.equals(bucket.cursor, START))
                    .toList();
        }
        return buckets.stream().mapToLong(Bucket::share).sum();
    }

    private void send() {
        List<Bucket> touched = buckets.stream()
                .filter(bucket -> !bucket.pairs.isEmpty() || !bucket.removals.isEmpty())
                .toList();
        List<Command> commands = touched.stream().map(Bucket::write).toList();
        await();
        sent = touched.stream()
                .map(bucket -> new Sent(bucket.number, bucket.share()))
                .toList();
        exchange = link.send(commands);
        collected = 0;
    }

    /** If a bucket had another mark than was thought, the receipt is off by that, and Redis no longer holds it. */
    private void await() {
        if (exchange != null) {
            List<@Nullable Object> before = exchange.replies();
            for (int at = 0; at < sent.size(); at++) {
                shift += sent.get(at).share()
                        - Mark.of(before.get(at)).share(sent.get(at).bucket());
            }
            exchange = null;
        }
    }

    @Override
    public void close() {
        if (exchange != null) {
            exchange.close();
        }
    }
}
