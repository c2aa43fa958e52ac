package dev.featwright.redis;

import dev.featwright.redis.internal.format.Columns;
import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.redis.internal.format.RowCells;
import dev.featwright.redis.internal.format.RowHeader;
import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.spi.OnlineView;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import redis.clients.jedis.Protocol;

/** Keeps the features that a deploy has removed in the rows that it writes again, for the readers that still run. */
final class RemovedFeatures {

    private final Link link;
    private final Keyspace keyspace;
    private final Columns own;
    private final List<Column> witnesses;
    private final Columns wider;
    private final long widerId;
    private final Map<Long, Optional<Columns>> known = new HashMap<>();

    private RemovedFeatures(Link link, Keyspace keyspace, Columns own, List<Column> witnesses, List<Column> removed) {
        this.link = link;
        this.keyspace = keyspace;
        this.own = own;
        this.witnesses = witnesses;
        this.wider = new Columns(
                own.key(), Stream.concat(own.cells().stream(), removed.stream()).toList());
        this.widerId = wider.id();
        link.call(Command.of(Protocol.Command.HSET, keyspace.head())
                .add(Keyspace.columnsField(widerId))
                .add(wider.text()));
    }

    /** Empty if the set has all that the columns with this id had. */
    static Optional<RemovedFeatures> since(long former, Link link, Keyspace keyspace, OnlineView<?, ?> view) {
        Layout layout = view.definition().layout();
        Columns own = Columns.of(view.columns(), layout.key.size());
        return Columns.fetch(link, keyspace, former)
                .filter(own::hasKeyOf)
                .map(columns -> columns.cellsNotIn(own))
                .filter(removed -> !removed.isEmpty())
                .map(removed -> new RemovedFeatures(link, keyspace, own, witnesses(layout, own), removed));
    }

    /** The cells that show whether a row's source has changed. A late event changes totals under the same updatedAt. */
    private static List<Column> witnesses(Layout layout, Columns own) {
        boolean hasVersions = layout.updatedAt != Layout.NONE && !layout.merges;
        return hasVersions ? own.cells().subList(0, layout.head.size() - layout.key.size()) : own.cells();
    }

    /** Reads what Redis holds for these rows. The result takes the field and the new value of one, and gives what to store. */
    BinaryOperator<byte[]> keptIn(Batch rows) {
        Lookup stored = new Lookup(keyspace, rows, own.key().size());
        stored.ask(link);
        return (field, fresh) ->
                stored.valueOf(field).flatMap(old -> keep(old, fresh)).orElse(fresh);
    }

    /** Nobody has computed them for a row whose source has changed. */
    private Optional<byte[]> keep(byte[] old, byte[] fresh) {
        RowCells row = new RowCells(fresh, own);
        try {
            return known.computeIfAbsent(RowHeader.read(ByteBuffer.wrap(old)).columns(), this::withRemovedFeatures)
                    .map(columns -> new RowCells(old, columns))
                    .filter(before -> before.agreesWith(row, witnesses))
                    .map(before -> row.filledFrom(before, wider, widerId));
        } catch (IllegalArgumentException | BufferUnderflowException damaged) {
            return Optional.empty();
        }
    }

    private Optional<Columns> withRemovedFeatures(long id) {
        return Columns.fetch(link, keyspace, id)
                .filter(columns -> !columns.cellsNotIn(own).isEmpty());
    }
}
