package dev.featwright.runtime.facts.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.KeyGroups;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.FactTables;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.stored.StoredBatches;
import dev.featwright.runtime.spi.Template;
import java.util.function.Consumer;

/** Goes through the entities that a fact set has stored, in key order, and says which of them are up to date. */
final class StoredEntities implements AutoCloseable {

    private final KeyGroups entities;
    private final int width;
    private final Step.Store store;
    private boolean hasOne;

    StoredEntities(Context context, Step.Aggregate step, Step.Store store, int chunkSize) {
        FactTables tables = context.placement().facts().orElseThrow();
        Schema schema = tables.entities().layout().stored;
        this.width = context.layout().key.size();
        this.store = store;
        Sorter sorter = new Sorter(schema, Sorter.leading(width));
        try {
            if (!step.fromScratch()) {
                read(context.session(), tables.entities().table(), Template.SELECT, schema, chunkSize, sorter::add);
            }
            // A digest may have been lost. Rows that were adopted are not ours to delete.
            if (!step.fromScratch() && store.redo() == Step.Store.Redo.ALL) {
                Layout own = tables.features().get(0).layout();
                read(
                        context.session(),
                        context.placement().table(),
                        Template.SELECT_STAMPS,
                        own.stamps,
                        chunkSize,
                        rows -> sorter.add(
                                rows.where(row -> !rows.vector(own.head.size()).isNull(row))
                                        .project(schema, Sorter.leading(width))));
            }
            this.entities = new KeyGroups(sorter.sorted(chunkSize), width);
            next();
        } catch (RuntimeException e) {
            sorter.close();
            throw e;
        }
    }

    private static void read(
            Session session, Table table, Template select, Schema columns, int chunkSize, Consumer<Batch> action) {
        try (BatchReader rows =
                StoredBatches.query(session, table, session.latest(table.sql().get(select)), columns, chunkSize)) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                action.accept(batch.where(Keys.leading(batch, table.key().size())::isComplete));
            }
        }
    }

    /** Whether there is an entity at hand. */
    boolean hasOne() {
        return hasOne;
    }

    KeyGroups atHand() {
        return entities;
    }

    /** Whether the one at hand has this digest, and need not be computed again for another reason. */
    boolean isUpToDate(long digest) {
        Vector digests = entities.rows().vector(width);
        int row = entities.start();
        boolean stale = store.freshness().isStale(Stamps.of(entities.rows().vector(width + 1), row));
        return !digests.isNull(row)
                && digests.getLong(row) == digest
                && (store.redo() == Step.Store.Redo.NONE || (store.redo() == Step.Store.Redo.STALE && !stale));
    }

    void next() {
        hasOne = entities.next();
    }

    @Override
    public void close() {
        entities.close();
    }
}
