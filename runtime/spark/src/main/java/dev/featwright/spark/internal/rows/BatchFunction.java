package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import java.io.Serializable;
import java.util.Iterator;

/** What an executor does with one partition. A batch that it gives may be empty, and may have spare columns at its end. */
@FunctionalInterface
public interface BatchFunction extends Serializable {

    Iterator<Batch> apply(Iterator<Batch> partition);
}
