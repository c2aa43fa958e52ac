package dev.featwright.processor.sql;

/** The statements and clauses of a feature set. The names are those of the runtime's enum, which explains them. */
public enum Template {
    CREATE_TABLE,
    ADD_COLUMN,
    ADD_KEY,
    CREATE_INDEXES,
    FETCH,
    WHERE_NEW,
    WHERE_NEW_OR_STALE,
    AND_SINCE_WATERMARK,
    ORDER_FOR_JOIN,
    FETCH_NEW_KEYS,
    WHERE_OUTSIDE_SPAN,
    WHERE_NEW_BY_MERGE,
    WHERE_SOURCE_KEY_IN,
    WHERE_AFTER_MAX_KEY,
    ORDER_BY_SOURCE_KEY,
    INSERT,
    UPDATE,
    WHERE_DIFFERENT,
    SELECT,
    SELECT_KEYS,
    SELECT_STAMPS,
    SELECT_SPAN,
    SELECT_GREATEST_KEY,
    WHERE_KEY_IN,

    WHERE_KEY_BETWEEN,
    WHERE_ROW_BETWEEN,
    ORDER_BY_KEY,
    WHERE_KEY_LATEST,
    WHERE_KEY_AS_OF,
    DELETE,
    DELETE_HISTORY,
    FORGET_EVENTS
}
