package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Where a feature table lives.
 *
 * @param table its name, with the schema wherever a name without one could mean another
 * @param neighbours the {@code featwright_} tables in that schema, in lower case
 */
public record Home(TableName table, Set<String> neighbours) {

    /** Reads rows of (schema, neighbour), either of which may be NULL. */
    public static Home read(Session session, Sql query, TableName name) throws SQLException {
        Set<String> neighbours = new HashSet<>();
        List<TableName> located = session.listPrepared(query, row -> {
            neighbours.add(Syntax.lowerCase(Objects.requireNonNullElse(row.getString(2), "")));
            return new TableName(row.getString(1), name.name());
        });
        return new Home(located.isEmpty() ? name : located.get(0), neighbours);
    }

    public boolean has(String neighbour) {
        return neighbours.contains(Syntax.lowerCase(neighbour));
    }
}
