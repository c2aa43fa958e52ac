package dev.featwright.training.internal;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import java.util.function.Supplier;

/**
 * The result of a query that has been read, and needs its connection no more.
 *
 * @param columns may take a pass over the rows
 * @param rows follows {@code columns}, once. A value that does not fit its column is a fault of its row
 */
record HeldRows(long size, Supplier<Schema> columns, BatchReader rows) {}
