package dev.featwright.runtime.spi;

/** Writes one source row's key and features, in the table's column order. */
@FunctionalInterface
public interface Computation<R> {

    void compute(R row, RowWriter out) throws Exception;
}
