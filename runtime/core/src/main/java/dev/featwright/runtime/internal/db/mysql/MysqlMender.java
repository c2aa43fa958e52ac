package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.Mender;
import dev.featwright.runtime.internal.db.Misfit;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import java.util.ArrayList;
import java.util.List;

final class MysqlMender implements Mender {

    @Override
    public List<String> mend(Schema wantedColumns, Schema key, TableSql sql, StoredTable table, List<Misfit> misfits) {
        Syntax syntax = sql.syntax();
        List<String> changes = new ArrayList<>();
        for (Misfit misfit : misfits) {
            if (misfit instanceof Misfit.WrongColumn wrong) {
                changes.add("MODIFY " + sql.definition(wrong.index()));
            } else if (misfit instanceof Misfit.RequiredExtra extra) {
                changes.add(allowNull(extra.stored(), syntax));
            } else if (misfit instanceof Misfit.ExtraUnique extra) {
                changes.add("DROP INDEX " + syntax.quote(extra.index().name()));
                // A column that numbers itself cannot do without an index, though it need not be unique.
                String first = extra.index().columns().get(0);
                if (extra.index().plain()
                        && table.column(first, syntax)
                                .filter(StoredColumn::hasDefault)
                                .isPresent()) {
                    changes.add("ADD INDEX (" + syntax.quoteAll(extra.index().columns()) + ")");
                }
            } else if (misfit instanceof Misfit.NoUniqueKey) {
                changes.add("ADD PRIMARY KEY (" + syntax.quoteAll(key.names()) + ")");
            } else if (misfit instanceof Misfit.NoTransactions) {
                changes.add("ENGINE = InnoDB");
            }
        }
        return List.of("ALTER TABLE " + syntax.quote(sql.table()) + " " + String.join(", ", changes));
    }

    /** A name without a schema would move the table to the current one. */
    @Override
    public String rename(TableName table, TableName to, Syntax syntax) {
        return "RENAME TABLE " + syntax.quote(table) + " TO " + syntax.quote(to);
    }

    private static String allowNull(StoredColumn column, Syntax syntax) {
        return "MODIFY " + syntax.quote(column.name()) + " " + column.type() + column.attributes() + " NULL";
    }
}
