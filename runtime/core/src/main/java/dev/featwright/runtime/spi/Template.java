package dev.featwright.runtime.spi;

/**
 * The statements that name a feature set's columns. The processor writes them, and the runtime fills in their
 * placeholders:
 *
 * <ul>
 *   <li>{@code {table}}: the feature table, of which {@code {schema}} and {@code {name}} are the parts;
 *   <li>{@code {source}}: the source table, or the source query in parentheses;
 *   <li>{@code {inputs}}: the source's columns that match the record's components;
 *   <li>{@code {s.order_id}}: the source's column for one part of the key;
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
    /** Follows {@link #FETCH}: source rows whose key is not stored. */
    WHERE_MISSING,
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
    /** Follows {@link #SELECT} or {@link #SELECT_KEYS}. */
    WHERE_KEY_IN,
    /** Follows {@link #SELECT} or {@link #SELECT_KEYS}. Only for a key that is one integer. */
    WHERE_KEY_BETWEEN,
    /** Follows {@link #SELECT}. */
    ORDER_BY_KEY,
    DELETE
}
