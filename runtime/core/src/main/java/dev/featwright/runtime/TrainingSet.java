package dev.featwright.runtime;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.TrainingProvider;
import dev.featwright.runtime.spi.Database;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/**
 * Joins a spine of keys, times and labels to the features of several sets, each as it stood at the spine row's time.
 * Every spine row comes out once, in the spine's order: its own columns, and then those of each join. What was not
 * known at its time is NULL. Immutable and thread-safe: each option returns a new one.
 *
 * <p>It reads one snapshot of the database on one connection, which it gives back before the first row comes out. Rows
 * wait in temporary files, so memory is flat. What fails, or would let the future in, is a {@link FeatwrightException}.
 *
 * <p>It needs the artifact {@code featwright-training}, which alone implements it.
 */
public interface TrainingSet {

    /** Reads on a handle of its own. */
    static TrainingSet on(Jdbi jdbi) {
        return TrainingProvider.installed().on(Database.of(jdbi));
    }

    /** Reads on a connection of its own. */
    static TrainingSet on(DataSource dataSource) {
        return TrainingProvider.installed().on(Database.of(dataSource));
    }

    /** Inside the handle's transaction, if it has one, whose isolation level then decides what is seen. */
    static TrainingSet on(Handle handle) {
        return TrainingProvider.installed().on(Database.of(handle));
    }

    /**
     * The spine is a query or a table in the features' database. It runs once.
     *
     * @param timeColumn the column that holds each row's time
     * @param parameters bound to the query's {@code ?} marks, in order
     */
    TrainingSet spine(String sql, String timeColumn, @Nullable Object... parameters);

    /** The spine is a file, a list of records or any other source that can {@linkplain Source#describe() describe} itself. */
    TrainingSet spine(Source source, String timeColumn);

    /** The spine is these columns of a source, which is then read only once. */
    TrainingSet spine(Source source, Schema columns, String timeColumn);

    /** Adds every feature of a set that does not look forward, under its own name. */
    default TrainingSet join(FeatureSetDefinition<?, ?, ?> set) {
        return join(Join.of(set));
    }

    /** Adds chosen features, or labels. */
    TrainingSet join(Join join);

    /** Names the database, where its driver does not. */
    TrainingSet dialect(Dialect dialect);

    /** How long to wait for a writer that shuts readers out, as one does on SQLite. Default: 5 minutes. */
    TrainingSet lockTimeout(Duration timeout);

    /** The stream holds no connection. Close it, unless it is read to its end, to free its temporary files. */
    Stream<TrainingRow> stream();

    /** Gives the rows in batches, in which numbers and times are not boxed. */
    void forEachBatch(Consumer<Batch> rows);

    /** Delivers every row to a CSV or Parquet file, or to any target that needs no key, and gives their number. */
    long writeTo(Target target);
}
