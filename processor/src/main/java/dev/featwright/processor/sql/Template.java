package dev.featwright.processor.sql;

/** The statements and clauses of a feature set. The names are those of the runtime's enum, which explains them. */
public enum Template {
    CREATE_TABLE,
    ADD_COLUMN,
    CREATE_INDEXES,
    FETCH,
    WHERE_NEW,
    WHERE_NEW_OR_STALE,
    AND_SINCE_WATERMARK,
    WHERE_AFTER_MAX_KEY,
    ORDER_BY_SOURCE_KEY,
    INSERT,
    UPSERT,
    SELECT,
    SELECT_KEYS,
    SELECT_STAMPS,
    WHERE_KEY_IN,
    WHERE_KEY_BETWEEN,
    ORDER_BY_KEY,
    WHERE_KEY_LATEST,
    WHERE_KEY_AS_OF,
    DELETE,
    DELETE_HISTORY,
    FORGET_EVENTS
}
