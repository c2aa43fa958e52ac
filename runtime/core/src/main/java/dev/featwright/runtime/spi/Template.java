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
 *   <li>{@code {rows}}, {@code {keys}}: parameters for several rows or keys;
 *   <li>{@code {column}}: one line of {@link #CREATE_TABLE};
 *   <li>{@code {index}}: a name made from the table and the index's columns.
 * </ul>
 */
public enum Template {
    /** One column to a line, in the table's order. */
    CREATE_TABLE,
    ADD_COLUMN,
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
    /** Follows {@link #FETCH}: source rows past the greatest stored key. Only for a key that has an order. */
    WHERE_AFTER_MAX_KEY,
    /** Ends a fetch whose order matters. */
    ORDER_BY_SOURCE_KEY,
    /** The fastest way to add rows that are known to be new. */
    INSERT,
    UPSERT,
    /** Every stored row. */
    SELECT,
    /** Every stored key. */
    SELECT_KEYS,
    /** Every stored key, with its {@code updatedAt} and its logic. */
    SELECT_STAMPS,
    /** Follows any SELECT. */
    WHERE_KEY_IN,
    /** Follows any SELECT. Only for a key that is one integer. */
    WHERE_KEY_BETWEEN,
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
