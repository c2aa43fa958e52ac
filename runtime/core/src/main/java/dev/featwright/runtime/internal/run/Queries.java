package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.List;

/** Streams the rows of queries on the feature table's database. */
final class Queries {

    private Queries() {}

    static BatchReader ofTable(Session session, Table table, String query, Schema columns, int chunkSize) {
        return new QueryReader(
                        session,
                        Sql.of(query),
                        columns,
                        List.of(Lookup.cells(session, columns)),
                        chunkSize,
                        table.name().toString())
                .over(session.backend().protocol());
    }

    /** For a query that holds the user's SQL. */
    static QueryReader ofSource(Context context, Sql query, Schema columns, List<CellReader> cells, int chunkSize) {
        return new QueryReader(
                context.session(),
                query,
                columns,
                cells,
                chunkSize,
                "the source of " + context.placement().rowName());
    }
}
