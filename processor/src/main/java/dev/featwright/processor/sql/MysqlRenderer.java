package dev.featwright.processor.sql;

import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.TableModel;

final class MysqlRenderer extends MariaDbRenderer {

    @Override
    String exactCollation() {
        return "utf8mb4_0900_bin";
    }

    /** MySQL has deprecated {@code VALUES(column)} for an alias. */
    @Override
    String upsertClause(TableModel table) {
        return " AS _incoming" + super.upsertClause(table);
    }

    @Override
    String incoming(Field field) {
        return "_incoming." + name(field);
    }
}
