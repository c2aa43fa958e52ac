package dev.featwright.training.internal;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.Catalogue;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Part;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.stored.StoredBatches;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What one join takes from one table. A wide fact set has many.
 *
 * @param join its place among the joins
 * @param read the columns to read: the set's key and times, and then the features
 * @param features the places of those features among the join's
 */
record Share(int join, Choice choice, Table table, Schema read, List<Integer> features) {

    /** Checks that the tables have what is to be read. */
    static List<Share> of(Session session, int join, Choice choice) throws SQLException {
        Catalogue catalogue = session.backend().catalogue();
        Placement named = Placement.of(choice.join().set(), choice.join().table(), session.backend());
        Placement placement =
                named.locatedAt(catalogue.home(session, named.name()).table());
        List<Table> tables = placement
                .facts()
                .map(facts -> facts.features().stream().map(Part::table).toList())
                .orElse(List.of(placement.table()));
        List<Share> shares = new ArrayList<>();
        for (Table table : tables) {
            Set<String> held = Set.copyOf(table.columns().names());
            List<Integer> features = IntStream.range(0, choice.stored().size())
                    .filter(feature ->
                            held.contains(choice.stored().column(feature).name()))
                    .boxed()
                    .sorted(Comparator.comparing(feature ->
                            table.columns().columns().indexOf(choice.stored().column(feature))))
                    .toList();
            if (!features.isEmpty()) {
                Schema read = placement
                        .layout()
                        .head
                        .followedBy(choice.stored().select(features).columns());
                Table wanted = new Table(table.sql(), read, table.key(), List.of());
                StoredBatches.requireColumns(wanted, catalogue.table(session, table.name()), null);
                shares.add(new Share(join, choice, table, read, features));
            }
        }
        return shares;
    }

    Layout layout() {
        return choice.join().set().layout();
    }

    /** The generated SELECT of {@link #read} alone, with clauses after it. */
    String select(Template... clauses) {
        return table.sql()
                .select(table.columns().positionsOf(read), table.columns().size(), clauses);
    }

    /** Streams all its rows. */
    QueryReader scan(Session session) {
        List<CellReader> cells = List.of(Lookup.cells(session, read));
        int batchRows = Options.chunkRows(Options.cells(read));
        return new QueryReader(
                        session,
                        Sql.of(select()),
                        read,
                        cells,
                        batchRows,
                        table.name().toString())
                .over(session.backend().protocol());
    }

    /** Where a time is in {@link #read}, or -1. */
    int positionOf(Optional<Column> time) {
        return KnownRows.positionOf(time, read);
    }

    /** The features, under their names in the training set. */
    Schema named() {
        return choice.named().select(features);
    }
}
