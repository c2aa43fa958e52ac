package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import java.util.List;

/** Writes the DDL that would make an existing table fit. It is shown to the user, and never run. */
public interface Mender {

    List<String> mend(Schema wantedColumns, Schema key, TableSql sql, StoredTable table, List<Misfit> misfits);

    /** Within one schema. */
    default String rename(TableName table, TableName to, Syntax syntax) {
        return "ALTER TABLE " + syntax.quote(table) + " RENAME TO " + syntax.quote(to.name());
    }
}
