package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Mender;
import dev.featwright.runtime.internal.db.Misfit;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableSql;
import java.util.ArrayList;
import java.util.List;

final class PostgresMender implements Mender {

    @Override
    public List<String> mend(Schema wantedColumns, Schema key, TableSql sql, StoredTable table, List<Misfit> misfits) {
        Syntax syntax = sql.syntax();
        String alter = "ALTER TABLE " + syntax.quote(sql.table()) + " ";
        List<String> script = new ArrayList<>();
        for (Misfit misfit : misfits) {
            if (misfit instanceof Misfit.WrongColumn wrong) {
                retype(wrong, wantedColumns.column(wrong.index()).type(), sql)
                        .forEach(change -> script.add(alter + change));
            } else if (misfit instanceof Misfit.RequiredExtra extra) {
                script.add(alter + "ALTER COLUMN " + syntax.quote(extra.stored().name()) + " DROP NOT NULL");
            } else if (misfit instanceof Misfit.ExtraUnique extra) {
                String name = extra.index().name();
                script.add(
                        extra.index().constraint()
                                ? alter + "DROP CONSTRAINT " + syntax.quote(name)
                                : "DROP INDEX " + syntax.quote(sql.table().sibling(name)));
            } else if (misfit instanceof Misfit.NoUniqueKey) {
                script.add(alter + "ADD PRIMARY KEY (" + syntax.quoteAll(key.names()) + ")");
            }
        }
        return script;
    }

    private static List<String> retype(Misfit.WrongColumn wrong, ValueType wanted, TableSql sql) {
        String name = sql.syntax().quote(wrong.stored().name());
        String type = sql.definition(wrong.index()).substring(name.length() + 1).replace(" NOT NULL", "");
        String value = switch (wanted) {
            // A cast to VARCHAR(n) would cut long text in silence.
            case TEXT -> "CAST(" + name + " AS TEXT)";
            // Of the numbers only INTEGER has a cast to BOOLEAN.
            case BOOLEAN -> "CAST(CAST(" + name + " AS TEXT) AS BOOLEAN)";
            default -> "CAST(" + name + " AS " + type + ")";
        };
        String column = "ALTER COLUMN " + name;
        String change = column + " TYPE " + type + " USING " + value;
        if (wrong.stored().isGenerated()) {
            return List.of(column + " DROP EXPRESSION IF EXISTS", column + " DROP IDENTITY IF EXISTS", change);
        }
        // USING does not convert a default, and a run writes the column anyway.
        return List.of(wrong.stored().hasDefault() ? column + " DROP DEFAULT, " + change : change);
    }
}
