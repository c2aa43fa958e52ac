package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.Mender;
import dev.featwright.runtime.internal.db.Misfit;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.List;

/**
 * SQLite cannot alter a column or a constraint, so the table is made again and its rows are copied. The old table is
 * kept under another name: SQLite's shell goes on after an error, and would drop it even if the copy had failed.
 */
final class SqliteMender implements Mender {

    @Override
    public List<String> mend(Schema wantedColumns, Schema key, TableSql sql, StoredTable table, List<Misfit> misfits) {
        Syntax syntax = sql.syntax();
        String name = syntax.quote(sql.table());
        // Named after its faults, so that a table can be mended more than once.
        String faults = Integer.toHexString(
                misfits.stream().map(Misfit::reason).toList().hashCode());
        TableName old = sql.table().sibling(sql.table().derive(List.of("unmended", faults)));
        List<StoredColumn> extras = table.columnsBeyond(wantedColumns, syntax);
        // The catalogue does not tell how a generated column is computed.
        List<String> copied = table.columns().stream()
                .filter(column -> !(column.isGenerated() && extras.contains(column)))
                .map(StoredColumn::name)
                .toList();

        List<String> script = new ArrayList<>();
        // Otherwise views would follow the old table to its new name.
        script.add("PRAGMA legacy_alter_table = ON");
        script.add(rename(sql.table(), old, syntax));
        script.add("PRAGMA legacy_alter_table = OFF");
        script.add(sql.get(Template.CREATE_TABLE));
        for (StoredColumn extra : extras) {
            if (copied.contains(extra.name())) {
                script.add("ALTER TABLE " + name + " ADD COLUMN " + syntax.quote(extra.name()) + " " + extra.type()
                        + extra.attributes());
            }
        }
        String columns = syntax.quoteAll(copied);
        script.add("INSERT INTO " + name + " (" + columns + ") SELECT " + columns + " FROM " + syntax.quote(old));
        for (StoredIndex index : table.indexes()) {
            if (index.plain() && !index.unique() && copied.containsAll(index.columns())) {
                script.addAll(move(index, sql.table(), syntax));
            }
        }
        return script;
    }

    private static List<String> move(StoredIndex index, TableName to, Syntax syntax) {
        String name = syntax.quote(to.sibling(index.name()));
        return List.of(
                "DROP INDEX " + name,
                "CREATE INDEX " + name + " ON " + syntax.quote(to.name()) + " (" + syntax.quoteAll(index.columns())
                        + ")");
    }
}
