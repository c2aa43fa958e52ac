package dev.featwright.runtime;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.run.Scans;
import java.util.List;
import java.util.function.Consumer;

/** A pipeline's rows as batches, for tools that work on any feature set. It changes nothing in the database. */
public final class Scan {

    private final Scans<?> scans;

    Scan(Scans<?> scans) {
        this.scans = scans;
    }

    /**
     * Makes one pass over the whole source, and gives the number of bad rows.
     *
     * @param rows gets every row, with the columns of {@link FeatureSetDefinition#inputs()}. A cell that does not fit is NULL
     * @param features gets what is computed from the good rows that pass the filter, before any merge or aggregation
     */
    public long source(Consumer<Batch> rows, Consumer<Batch> features) {
        return scans.source(rows, features);
    }

    /** Gives every stored row in key order, with {@link FeatureSetDefinition#columns()}. No connection is held meanwhile. */
    public void stored(Consumer<Batch> rows) {
        scans.stored(rows);
    }

    /** The stored row of a key that is given as text, or no row. With {@code eventTime}, all its rows, oldest first. */
    public Batch stored(List<String> key) {
        return scans.stored(key);
    }

    /**
     * Looks up many keys at once, and gives one row of {@link FeatureSetDefinition#columns()} for each, in their order.
     * With {@code eventTime} it is the key's latest. A key that is not stored gives a row of NULLs, and a stored cell that
     * cannot be read is a fault of its row alone.
     *
     * @param keys with the columns of {@link FeatureSetDefinition#key()}
     */
    public Batch latest(Batch keys) {
        return scans.latest(keys);
    }

    /**
     * Computes rows as the generated {@code compute} does: without the database, the filter or any merge.
     *
     * @param rows with the columns of {@link FeatureSetDefinition#inputs()}
     * @throws FeatwrightException at the first bad row
     */
    public Batch compute(Batch rows) {
        return scans.compute(rows);
    }

    /** Delivers every stored row once, and gives their number. The target does not follow the table afterwards. */
    public long writeTo(Target target) {
        return scans.writeTo(target);
    }
}
