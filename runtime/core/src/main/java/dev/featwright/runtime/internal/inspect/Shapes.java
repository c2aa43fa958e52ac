package dev.featwright.runtime.internal.inspect;

import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.db.Catalogue;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.plan.KnownShapes;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableFit;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.sql.TableName;
import java.sql.SQLException;
import java.util.Optional;

/** Describes tables. A shape that fits is remembered under the database's definition of it, which is quick to read. */
final class Shapes {

    private Shapes() {}

    static Optional<StoredTable> describe(Session session, Placement placement, Home home, Table wanted)
            throws SQLException {
        Catalogue catalogue = placement.backend().catalogue();
        TableName name = home.table().sibling(wanted.name().name());
        KnownShapes known = placement.knownShapes();
        // The first look goes without: it may well be the only one, or find no table, which some drivers log as an
        // error.
        Optional<String> definition =
                known.hasFitted() && Shelf.existsIn(home) ? catalogue.definition(session, name) : Optional.empty();
        Optional<StoredTable> table = definition.flatMap(known::find);
        if (table.isPresent()) {
            return table;
        }
        table = catalogue.table(session, name);
        if (table.isEmpty()) {
            return table;
        }
        if (TableFit.check(placement, wanted, table.get()).isPresent()) {
            // MariaDB's catalogue skips a table that another run is altering, which then looks like one that does not
            // fit. Reading from it waits for that DDL, and holds off any more.
            Inspector.any(session, wanted.sql().get(StandardSql.ANY_ROW));
            return catalogue.table(session, name);
        }
        known.fitted();
        // A table without a key fits even if its indexes were skipped in that way. And DDL may come between two reads.
        if (definition.isPresent()
                && !table.get().indexes().isEmpty()
                && definition.equals(catalogue.definition(session, name))) {
            known.put(definition.get(), table.get());
        }
        return table;
    }
}
