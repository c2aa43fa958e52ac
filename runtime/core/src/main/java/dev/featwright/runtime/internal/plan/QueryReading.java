package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Rows of a query on the feature table's database.
 *
 * @param keys gives the key of every row of the source, for a prune
 * @param cells one for each component of the record
 * @param shortcuts to try before the query, in this order
 * @param presorted present where the database may spare Java a sort, and so the wait for the last row
 */
public record QueryReading(
        Sql query, Sql keys, List<CellReader> cells, List<Shortcut> shortcuts, Optional<Shortcut.OnIntegers> presorted)
        implements Reading {

    @Override
    public List<String> statements() {
        List<String> statements = new ArrayList<>(List.of(query.text()));
        presorted.ifPresent(sorted -> statements.add(sorted.query().text()));
        shortcuts.forEach(shortcut -> statements.addAll(shortcut.statements()));
        return statements;
    }
}
