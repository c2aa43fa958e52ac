package dev.featwright.processor.sql;

/** The statements and clauses of a feature set. The names are those of the runtime's enum, which explains them. */
public enum Template {
    CREATE_TABLE,
    ADD_COLUMN,
    CREATE_INDEXES,
    FETCH,
    WHERE_MISSING,
    WHERE_AFTER_MAX_KEY,
    ORDER_BY_SOURCE_KEY,
    INSERT,
    UPSERT,
    SELECT,
    SELECT_KEYS,
    WHERE_KEY_IN,
    WHERE_KEY_BETWEEN,
    ORDER_BY_KEY,
    DELETE
}
