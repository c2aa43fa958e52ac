package dev.featwright.runtime.facts.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.spi.Aggregation;
import dev.featwright.runtime.spi.RowWriter;
import java.sql.SQLException;
import java.util.Set;

/** The table that says where each feature of a fact set is. */
final class Dictionary {

    private Dictionary() {}

    /** Writes it anew, unless it is whole and of this logic. */
    static void update(Session session, Placement placement, TableState state, long stamp) throws SQLException {
        Table table = placement.facts().orElseThrow().dictionary();

        if (Inspector.countRows(session, table) == placement.layout().formulas.size()
                && Inspector.countStale(session, table, new Freshness(stamp, Set.of(stamp))) == 0) {
            return;
        }
        session.execute(table.sql().get(StandardSql.DELETE_ALL));
        try (Loader loader = session.backend()
                .loaders()
                .open(session, table.sql(), state.other(table).orElseThrow())) {
            loader.insert(rows(placement, table, stamp));
            loader.flush();
        }
    }

    private static Batch rows(Placement placement, Table table, long stamp) {
        Aggregation<?> aggregation = placement.definition().aggregation().orElseThrow();
        Batch rows = new Batch(table.columns(), placement.layout().formulas.size());
        RowWriter out = new RowWriter(rows, table.key().size());
        for (Aggregation.Part part : aggregation.parts()) {
            String name = part.name().apply(placement.name().name());
            for (int feature : part.features()) {
                out.addRow().writeString(name);
                out.writeString(
                        placement.layout().formulas.get(feature).column().name());
                out.writeString(aggregation.featureName(feature));
                out.writeString(aggregation.typeName(feature));
                out.writeLong(stamp);
            }
        }
        return rows;
    }
}
