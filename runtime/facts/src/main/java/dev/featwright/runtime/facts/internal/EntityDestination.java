package dev.featwright.runtime.facts.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.db.Tally;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.FactTables;
import dev.featwright.runtime.internal.plan.Part;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.write.Destination;
import dev.featwright.runtime.internal.write.TableWriter;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tables of a fact set. A chunk has all the rows of its entities, or a placeholder for one that has none left. */
final class EntityDestination implements Destination {

    private final Session session;
    private final Placement placement;
    private final Layout layout;
    private final FactTables tables;
    private final TableState state;
    private final Step.Store store;
    private final List<TableWriter> features = new ArrayList<>();
    private final TableWriter entities;

    /** They wait for the commit, so that the writing of a set's only table is never interrupted. */
    private final Spool<Batch> digests;

    private TableWriter inUse;

    EntityDestination(Session session, Placement placement, TableState state, Step.Store store, Journal journal)
            throws SQLException {
        this.session = session;
        this.placement = placement;
        this.layout = placement.layout();
        this.tables = placement.facts().orElseThrow();
        this.state = state;
        this.store = store;
        for (Part part : tables.features()) {
            features.add(
                    writer(part, features.isEmpty() ? state.table() : state.other(part.table()), Optional.of(journal)));
        }
        this.entities = writer(tables.entities(), state.other(tables.entities().table()), Optional.empty());
        this.digests = new Spool<>(new BatchFormat(tables.entities().layout().stored), Spool.USUAL_BYTES);
        this.inUse = entities;
    }

    private TableWriter writer(Part part, Optional<StoredTable> stored, Optional<Journal> journal) throws SQLException {
        return new TableWriter(
                session, Optional.empty(), part.table(), part.layout(), stored.orElseThrow(), store, journal);
    }

    /** What is left beside a table that was emptied means nothing. */
    @Override
    public void begin() throws SQLException {
        if (store.access() == Step.Store.Access.FILL) {
            for (TableWriter table : features) {
                table.deleteAll();
            }
            entities.deleteAll();
        }
    }

    @Override
    public Tally write(Chunk chunk, Batch good) throws SQLException {
        Batch rows = chunk.rows();
        Tally tally = new Tally(0, 0, 0);
        if (rows.size() == 0) {
            return tally;
        }
        Keys keys = Keys.leading(rows, layout.key.size());
        Batch each = tables.entities().of(rows).where(keys::isFirstOfKey);
        Vector stamps = each.vector(tables.entities().layout().stamp);
        if (entities.compares()) {
            deleteAllBut(good, Keys.leading(each, layout.key.size()));
            use(entities).delete(each.where(row -> Stamps.isPlaceholder(stamps.getLong(row))));
        }
        for (int part = 0; part < features.size(); part++) {
            tally = tally.plus(
                    use(features.get(part)).send(tables.features().get(part).of(good)));
        }
        digests.add(Stamps.withoutPlaceholders(tables.entities().layout(), each));
        return tally;
    }

    /** Deletes the periods that some entities no longer have. */
    private void deleteAllBut(Batch kept, Keys owners) throws SQLException {
        flush();
        Batch stored = Lookup.read(session, tables.periods(), owners, Template.SELECT_KEYS, layout.identity)
                .rows();
        Keys periods = Keys.leading(stored, layout.identity.size());
        KeyIndex index = KeyIndex.of(Keys.leading(kept, layout.identity.size()));
        Batch gone = stored.where(row -> index.find(periods, row) == KeyIndex.ABSENT);
        for (TableWriter table : features) {
            table.delete(gone);
        }
    }

    private TableWriter use(TableWriter table) throws SQLException {
        if (!table.equals(inUse)) {
            flush();
            inUse = table;
        }
        return table;
    }

    @Override
    public void flush() throws SQLException {
        inUse.flush();
    }

    @Override
    public void beforeCommit() throws SQLException {
        save();
        features.forEach(TableWriter::startComparing);
        entities.startComparing();
    }

    @Override
    public void finish() throws SQLException {
        save();
        if (store.redo() != Step.Store.Redo.NONE) {
            deleteOrphans();
        }
    }

    private void save() throws SQLException {
        for (Batch batch = digests.poll(); batch != null; batch = digests.poll()) {
            use(entities).send(batch);
        }
        flush();
        Dictionary.update(session, placement, state, store.freshness().stamp());
    }

    /** While a table held none of the set's features, no run deleted from it. */
    private void deleteOrphans() throws SQLException {
        for (Part part : tables.features().subList(1, tables.features().size())) {
            Map<String, String> name =
                    Map.of("events", placement.syntax().quote(part.table().name()));
            session.execute(Sql.of(placement.sql().get(List.of(Template.FORGET_EVENTS), name)));
        }
    }

    @Override
    public long takeDeleted() {
        return features.stream().mapToLong(TableWriter::takeDeleted).sum();
    }

    /** The one in use goes first, as it may still be writing. */
    @Override
    public void close() throws SQLException {
        Set<TableWriter> writers = new LinkedHashSet<>(List.of(inUse));
        writers.add(entities);
        writers.addAll(features);
        try (digests) {
            for (TableWriter table : writers) {
                table.close();
            }
        }
    }
}
