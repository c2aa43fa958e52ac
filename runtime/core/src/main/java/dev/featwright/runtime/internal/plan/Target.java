package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.SqlTemplates;

/** A feature set, on one table of one kind of database. */
public record Target(FeatureSetDefinition<?, ?, ?> definition, TableSql sql, Backend backend) {

    public static Target of(FeatureSetDefinition<?, ?, ?> definition, String table, Backend backend) {
        Dialect dialect = backend.dialect();
        SqlTemplates templates = definition
                .sql(dialect)
                .orElseThrow(() -> new Failure(
                        Stage.PLAN,
                        definition.rowType().getSimpleName() + " was compiled without SQL for " + dialect.product()
                                + ". Add " + Syntax.lowerCase(dialect.name()) + " to -Afeatwright.dialects."));
        Syntax syntax = backend.syntax();
        return new Target(
                definition, new TableSql(templates, TableName.ofFeatureTable(table, syntax), syntax), backend);
    }

    public TableName table() {
        return sql.table();
    }

    public Syntax syntax() {
        return backend.syntax();
    }

    public String rowName() {
        return definition.rowType().getSimpleName();
    }

    public int keyWidth() {
        return definition.key().size();
    }
}
