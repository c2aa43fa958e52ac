package dev.featwright.runtime.spi;

/**
 * Moves a feature set's records in and out of batches. The processor writes one for each set.
 *
 * @param <R> the source row
 * @param <F> the stored row
 * @param <K> the key
 */
public interface Codec<R, F, K> {

    /** Makes a source row's record from its inputs. */
    R readRow(RowReader in);

    /** Makes a stored row's record. */
    F readFeatures(RowReader in);

    /** Writes the columns that {@link #readFeatures} reads. */
    void writeFeatures(F features, RowWriter out);

    /** Writes a key's columns. */
    void writeKey(K key, RowWriter out);
}
