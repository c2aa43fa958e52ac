package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Mender;
import dev.featwright.runtime.internal.db.Misfit;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableSql;
import java.util.ArrayList;
import java.util.List;

final class PostgresMender implements Mender {

    @Override
    public List<String> mend(Layout layout, TableSql sql, StoredTable table, List<Misfit> misfits) {
        Syntax syntax = sql.syntax();
        String alter = "ALTER TABLE " + syntax.quote(sql.table()) + " ";
        List<String> script = new ArrayList<>();
        for (Misfit misfit : misfits) {
            if (misfit instanceof Misfit.WrongColumn wrong) {
                String name = syntax.quote(wrong.stored().name());
                String type = sql.definition(wrong.index())
                        .substring(name.length() + 1)
                        .replace(" NOT NULL", "");
                // A cast to VARCHAR(n) would cut long text in silence.
                String cast = layout.stored.column(wrong.index()).type() == ValueType.TEXT ? "TEXT" : type;
                script.add(
                        alter + "ALTER COLUMN " + name + " TYPE " + type + " USING CAST(" + name + " AS " + cast + ")");
            } else if (misfit instanceof Misfit.RequiredExtra extra) {
                script.add(alter + "ALTER COLUMN " + syntax.quote(extra.stored().name()) + " DROP NOT NULL");
            } else if (misfit instanceof Misfit.ExtraUnique extra) {
                String name = extra.index().name();
                script.add(
                        extra.index().constraint()
                                ? alter + "DROP CONSTRAINT " + syntax.quote(name)
                                : "DROP INDEX " + syntax.quote(sql.table().sibling(name)));
            } else if (misfit instanceof Misfit.NoUniqueKey) {
                script.add(alter + "ADD PRIMARY KEY (" + syntax.quoteAll(layout.identity.names()) + ")");
            }
        }
        return script;
    }
}
