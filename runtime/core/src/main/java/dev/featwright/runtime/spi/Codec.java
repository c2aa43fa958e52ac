package dev.featwright.runtime.spi;

/**
 * Moves a feature set's records in and out of batches. The processor writes one for each set.
 *
 * @param <R> the source row
 * @param <F> the stored row
 * @param <K> the key
 */
public interface Codec<R, F, K> {

    R readRow(RowReader in);

    F readFeatures(RowReader in);

    void writeFeatures(F features, RowWriter out);

    void writeKey(K key, RowWriter out);
}
