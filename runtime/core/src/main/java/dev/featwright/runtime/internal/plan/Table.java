package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;

/** A table that has generated SQL. Its columns start with its unique key. */
public record Table(TableSql sql, Schema columns, Schema key) {

    public TableName name() {
        return sql.table();
    }
}
