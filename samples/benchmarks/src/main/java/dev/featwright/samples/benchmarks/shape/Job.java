package dev.featwright.samples.benchmarks.shape;

import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Layout;
import java.util.function.Function;
import javax.sql.DataSource;

/**
 * The features of a shape, twice over.
 *
 * @param layout the table that a peer keeps
 * @param pipeline Featwright, with default options
 * @param code what a hand-written job does for each source row
 */
public record Job(Layout layout, Function<DataSource, Pipeline<?, ?, ?>> pipeline, RowCode code) {}
