package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.internal.db.Mender;
import dev.featwright.runtime.internal.db.Misfit;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.util.ArrayList;
import java.util.List;

/** SQLite cannot alter a column or a constraint, so the table is made again and its rows are copied. */
final class SqliteMender implements Mender {

    @Override
    public List<String> mend(Layout layout, TableSql sql, StoredTable table, List<Misfit> misfits) {
        Syntax syntax = sql.syntax();
        TableName copy = sql.table().sibling(sql.table().derive(List.of("mended")));
        String columns =
                syntax.quoteAll(table.columns().stream().map(StoredColumn::name).toList());
        List<String> script = new ArrayList<>();
        script.add(sql.on(copy).get(Template.CREATE_TABLE));
        for (StoredColumn extra : table.columnsBeyond(layout.stored, syntax)) {
            script.add("ALTER TABLE " + syntax.quote(copy) + " ADD COLUMN " + syntax.quote(extra.name()) + " "
                    + extra.type());
        }
        script.add("INSERT INTO " + syntax.quote(copy) + " (" + columns + ") SELECT " + columns + " FROM "
                + syntax.quote(sql.table()));
        script.add("DROP TABLE " + syntax.quote(sql.table()));
        script.add(rename(copy, sql.table(), syntax));
        return script;
    }
}
