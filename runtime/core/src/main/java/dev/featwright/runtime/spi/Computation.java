package dev.featwright.runtime.spi;

/** Writes one source row's key and features, in the table's column order. */
@FunctionalInterface
public interface Computation<R> {

    /** Whatever it throws makes a bad row. */
    void compute(R row, RowWriter out) throws Exception;
}
