package dev.featwright.spark;

import dev.featwright.runtime.Pipeline;
import java.io.Serializable;
import javax.sql.DataSource;

/**
 * Makes a set's pipeline wherever it is needed: {@code database -> QuoteFeatureSet.on(database, Rates.load())}. Spark
 * ships the factory and not the collaborators, so only what the lambda captures must be serialisable. Each task calls it
 * once, and uses the result on one thread.
 *
 * @param <R> the source row
 */
@FunctionalInterface
public interface PipelineFactory<R> extends Serializable {

    /** Must only hand the data source on: where features are just computed, it gives no connection. */
    Pipeline<R, ?, ?> on(DataSource database) throws Exception;
}
