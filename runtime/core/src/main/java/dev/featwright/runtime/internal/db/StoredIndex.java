package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.internal.sql.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An index as the catalogue describes it.
 *
 * @param plain whether it covers whole columns of every row, and is checked at once
 * @param constraint whether it belongs to a primary key or another constraint
 */
public record StoredIndex(String name, List<String> columns, boolean unique, boolean plain, boolean constraint) {

    /** Reads rows of (index, column, unique, plain, constraint) that come in column order. */
    public static List<StoredIndex> read(Session session, Sql query) throws SQLException {
        Map<String, StoredIndex> indexes = new LinkedHashMap<>();
        for (StoredIndex part : session.list(query, StoredIndex::onePart)) {
            indexes.merge(part.name, part, StoredIndex::followedBy);
        }
        return List.copyOf(indexes.values());
    }

    private static StoredIndex onePart(ResultSet row) throws SQLException {
        String column = row.getString(2);
        return new StoredIndex(
                row.getString(1),
                List.of(column == null ? "an expression" : column),
                row.getBoolean(3),
                row.getBoolean(4) && column != null,
                row.getBoolean(5));
    }

    private StoredIndex followedBy(StoredIndex next) {
        List<String> both =
                Stream.concat(columns.stream(), next.columns.stream()).toList();
        return new StoredIndex(name, both, unique, plain && next.plain, constraint);
    }
}
