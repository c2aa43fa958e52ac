package dev.featwright.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.redis.internal.format.Columns;
import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.format.RowDecoder;
import dev.featwright.redis.internal.format.RowHeader;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.value.Literals;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.OnlineView;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reads each key's latest features from Redis, as the DAO reads them from the table. It is thread-safe and holds a pool of
 * connections, so keep one. If Redis is down, or has not been filled, a look-up is a {@link TransferException}.
 *
 * @param <F> the stored row
 * @param <K> the key
 */
public final class RedisReader<F, K> implements AutoCloseable {

    private final Link link;
    private final OnlineView<F, K> view;
    private final String table;
    private final Keyspace keyspace;
    private final Map<Long, RowDecoder> decoders = new ConcurrentHashMap<>();

    RedisReader(Link link, OnlineView<F, K> view, String table) {
        this.link = link;
        this.view = view;
        this.table = table;
        this.keyspace = new Keyspace(link.url().namespace(), table);
        Columns own = Columns.of(view.columns(), view.definition().key().size());
        decoders.put(own.id(), new RowDecoder(own, view));
    }

    /** Reads the table that a pipeline names in {@code into}. The new reader shares the connections of this one. */
    public RedisReader<F, K> table(String name) {
        return new RedisReader<>(link, view, name);
    }

    /** Empty if the table has no such key, or its row is past the target's maximum age. */
    public Optional<F> find(K key) {
        List<F> found = findAll(List.of(key));
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    /** The rows of those keys that have one, in the order of the keys and each once. It takes one round trip. */
    public List<F> findAll(Iterable<? extends K> keys) {
        Batch wanted = view.keys(keys);
        Lookup lookup = new Lookup(keyspace, wanted, wanted.width());
        lookup.ask(link);
        long now = System.currentTimeMillis();
        Batch scratch = new Batch(view.definition().columns(), 1);
        List<F> found = new ArrayList<>(wanted.size());
        for (Lookup.Slot slot : lookup.slots()) {
            try {
                read(slot, wanted, scratch, now).ifPresent(found::add);
            } catch (IllegalArgumentException | BufferUnderflowException | UnfitValue e) {
                throw new TransferException(
                        "Could not read the row " + Literals.of(new String(slot.field, UTF_8)) + " of " + table + " in "
                                + link.url() + ": " + Objects.requireNonNullElse(e.getMessage(), "it is cut off") + ".",
                        e);
            }
        }
        return Collections.unmodifiableList(found);
    }

    private Optional<F> read(Lookup.Slot slot, Batch keys, Batch scratch, long now) {
        if (slot.value == null) {
            if (slot.filled == null) {
                throw notFilled();
            }
            RowHeader.requireKnownFormat(new String(slot.filled, UTF_8));
            return Optional.empty();
        }
        ByteBuffer in = ByteBuffer.wrap(slot.value);
        RowHeader header = RowHeader.read(in);
        if (header.expiry() <= now) {
            return Optional.empty();
        }
        int row = scratch.addRow();
        for (int column = 0; column < keys.width(); column++) {
            scratch.vector(column).copy(row, keys.vector(column), slot.row);
        }
        RowDecoder decoder = decoder(header.columns());
        boolean[] unfilled = decoder.decode(header, in, scratch, row);
        try {
            return Optional.of(view.features(scratch, row, (batch, at, column) -> unfilled[column]));
        } catch (FeatwrightException e) {
            throw decoder.lacking().isEmpty() ? e : ofOtherCode(e, decoder.lacking());
        } finally {
            scratch.removeLastRow();
        }
    }

    /** The table may well have the feature, as it keeps the column of one that was removed. */
    private FeatwrightException ofOtherCode(FeatwrightException failure, List<String> lacking) {
        return new FeatwrightException(
                failure.getMessage() + " The code that delivered this row to " + link.url() + " does not have "
                        + String.join(", ", lacking)
                        + ". Add a feature to writers first, and remove it from readers first.",
                failure.stage(),
                failure.report(),
                failure);
    }

    /** Rows of older or newer code cost one more round trip, once. */
    private RowDecoder decoder(long columns) {
        RowDecoder decoder = decoders.get(columns);
        if (decoder == null) {
            decoder = new RowDecoder(Columns.fetch(link, keyspace, columns).orElseThrow(this::notFilled), view);
            decoders.put(columns, decoder);
        }
        return decoder;
    }

    private TransferException notFilled() {
        return new TransferException(link.url() + " does not hold all of " + table
                + ": it was never published there, or has been flushed or evicted. "
                + "The next run() or publish() of a pipeline with this target fills it.");
    }

    /** Closes its connections, and those of each reader that {@link #table} has made from it. */
    @Override
    public void close() {
        link.close();
    }
}
