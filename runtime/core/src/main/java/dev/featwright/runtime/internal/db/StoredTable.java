package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.sql.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A table as the catalogue describes it. */
public record StoredTable(Kind kind, List<StoredColumn> columns, List<StoredIndex> indexes) {

    public enum Kind {
        TABLE,
        WITHOUT_TRANSACTIONS,
        /** Row-level security may hide rows from this user. */
        ROW_SECURED,
        /** A view, or anything else that is not a plain table. */
        OTHER
    }

    public Optional<StoredColumn> column(String name, Syntax syntax) {
        // Nearly every name is spelled as it is stored, and folding case is slow.
        for (StoredColumn column : columns) {
            if (column.name().equals(name)) {
                return Optional.of(column);
            }
        }
        return columns.stream()
                .filter(column -> syntax.sameColumn(column.name(), name))
                .findFirst();
    }

    /** Whether its unique index has the key's columns in the key's order. */
    public boolean isIndexedInOrder(Schema key, Syntax syntax) {
        List<String> wanted = key.names().stream().map(syntax.comparable()).toList();
        return indexes.stream()
                .filter(StoredIndex::unique)
                .anyMatch(index -> index.columns().stream()
                        .map(syntax.comparable())
                        .toList()
                        .equals(wanted));
    }

    /** The columns that a feature set does not have. */
    public List<StoredColumn> columnsBeyond(Schema schema, Syntax syntax) {
        if (beginsWith(schema)) {
            return columns.subList(schema.size(), columns.size());
        }
        Set<String> known = schema.names().stream().map(syntax.comparable()).collect(Collectors.toSet());
        return columns.stream()
                .filter(column -> !known.contains(syntax.comparable().apply(column.name())))
                .toList();
    }

    private boolean beginsWith(Schema schema) {
        int same = 0;
        while (same < Math.min(schema.size(), columns.size())
                && columns.get(same).name().equals(schema.column(same).name())) {
            same++;
        }
        return same == schema.size();
    }
}
