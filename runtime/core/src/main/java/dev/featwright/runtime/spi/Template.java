package dev.featwright.runtime.spi;

/**
 * The statements that name a feature set's columns. The processor writes them, and the runtime fills in their
 * placeholders:
 *
 * <ul>
 *   <li>{@code {table}}: the feature table, of which {@code {schema}} and {@code {name}} are the parts;
 *   <li>{@code {source}}: the source table, or the source query in parentheses;
 *   <li>{@code {inputs}}: the source's columns that match the record's components;
 *   <li>{@code {s.order_id}}: the source's column for one component;
 *   <li>{@code {events}}: the table of the events that have been taken;
 *   <li>{@code {stamps}}: the values of {@code _logic} that count as current;
 *   <li>{@code {since}}: the watermark, less the lookback;
 *   <li>{@code {limit}}: the most rows that are wanted;
 *   <li>{@code {least}}, {@code {greatest}}: the ends of {@link #SELECT_SPAN};
 *   <li>{@code {first.order_id}}, {@code {last.order_id}}: parameters for the ends of a range of keys;
 *   <li>{@code {rows}}, {@code {keys}}: parameters for several rows or keys;
 *   <li>{@code {column}}: one line of {@link #CREATE_TABLE};
 *   <li>{@code {index}}: a name made from the table and the index's columns.
 * </ul>
 */
public enum Template {
    /** One column to a line, in the table's order. */
    CREATE_TABLE,
    ADD_COLUMN,
    /** On a database where a new table can be filled unseen, and sooner without its key. */
    ADD_KEY,
    /** One statement to a line, in the order of the declared indexes. */
    CREATE_INDEXES,
    /** Every source row. */
    FETCH,
    /** Follows {@link #FETCH}: keys that are not stored, rows that were edited, and events that were not taken. */
    WHERE_NEW,
    /** Follows {@link #FETCH}: the same, and the rows of keys that older logic computed. */
    WHERE_NEW_OR_STALE,
    /** Follows {@link #WHERE_NEW}. Only for a set that has a column to keep a watermark by. */
    AND_SINCE_WATERMARK,
    /** Follows {@link #WHERE_NEW}, on a database that then walks the source's index and the table's in step. */
    ORDER_FOR_JOIN,
    /**
     * Up to {@code {limit}} of the rows that {@link #WHERE_NEW} finds, with only the columns that it compares. Without it,
     * Java compares the keys for {@link #WHERE_SOURCE_KEY_IN}.
     */
    FETCH_NEW_KEYS,
    /** Follows {@link #FETCH}, in place of {@link #WHERE_NEW}, where {@link #SELECT_SPAN} shows no gap. */
    WHERE_OUTSIDE_SPAN,
    /** Follows {@link #FETCH}, in place of {@link #WHERE_NEW}, where the source is stored in the order of its key. */
    WHERE_NEW_BY_MERGE,
    /** Follows {@link #FETCH}, on a database where it pays to find the delta's keys first. */
    WHERE_SOURCE_KEY_IN,
    /** Follows {@link #FETCH}: source rows past the greatest stored key. Only for a key that has an order. */
    WHERE_AFTER_MAX_KEY,
    /** Ends a fetch whose order matters. */
    ORDER_BY_SOURCE_KEY,
    /** The fastest way to add rows that are known to be new. */
    INSERT,
    /**
     * Rewrites rows that are stored. Its indented lines each stand for one column, in the table's order, and those of
     * the features that did not change are left out.
     */
    UPDATE,
    /** Follows {@link #UPDATE}, on a database that compares a row sooner than it hands one over. Stale rows count as different. */
    WHERE_DIFFERENT,
    /** Every stored row. It has a line for each column, and a training set leaves out those that it does not need. */
    SELECT,
    /** Every stored key. */
    SELECT_KEYS,
    /** Every stored key, with its {@code updatedAt} and its logic. */
    SELECT_STAMPS,
    /** The least and the greatest key, and the number of keys or 0. Only for a key that is one integer. */
    SELECT_SPAN,
    /** The greatest stored key, for a set that has {@link #WHERE_AFTER_MAX_KEY}. */
    SELECT_GREATEST_KEY,
    /** Follows any SELECT. */
    WHERE_KEY_IN,

    /** Follows any SELECT: the first rows of a range of keys, and perhaps some past its end. */
    WHERE_KEY_BETWEEN,
    /** Follows {@link #SELECT_KEYS} among the events taken: those that went into a range of rows. */
    WHERE_ROW_BETWEEN,
    /** Follows {@link #SELECT}. */
    ORDER_BY_KEY,
    /** Follows {@link #SELECT}: a key's last row. Only with {@code eventTime}. */
    WHERE_KEY_LATEST,
    /** Follows {@link #SELECT}: a key's last row up to a time. Only with {@code eventTime}. */
    WHERE_KEY_AS_OF,
    DELETE,
    /** Every row of a key: in a table with {@code eventTime}, or among the events taken. */
    DELETE_HISTORY,
    /** Forgets the events of keys that are no longer stored. Only with {@code eventId}. */
    FORGET_EVENTS
}
