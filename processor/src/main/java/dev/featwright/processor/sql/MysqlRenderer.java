package dev.featwright.processor.sql;

import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;

final class MysqlRenderer extends MariaDbRenderer {

    MysqlRenderer(SetModel set) {
        super(set);
    }

    @Override
    String exactCollation() {
        return "utf8mb4_0900_bin";
    }

    /** MySQL has deprecated {@code VALUES(column)} for an alias. */
    @Override
    String upsertClause() {
        return " AS _incoming" + super.upsertClause();
    }

    @Override
    String incoming(Field field) {
        return "_incoming." + name(field);
    }
}
