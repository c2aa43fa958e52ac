package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import java.util.List;

/** A table that has generated SQL. Its columns start with its unique key. */
public record Table(TableSql sql, Schema columns, Schema key, List<List<String>> indexes) {

    public TableName name() {
        return sql.table();
    }
}
