package dev.featwright.runtime;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.training.SpineSpec;
import dev.featwright.runtime.internal.training.TrainingJob;
import dev.featwright.runtime.internal.training.Trainings;
import dev.featwright.runtime.spi.Database;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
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
 */
public final class TrainingSet {

    private final TrainingJob job;

    private TrainingSet(TrainingJob job) {
        this.job = job;
    }

    public static TrainingSet on(Jdbi jdbi) {
        return on(Database.of(jdbi));
    }

    public static TrainingSet on(DataSource dataSource) {
        return on(Database.of(dataSource));
    }

    /** Inside the handle's transaction, if it has one, whose isolation level then decides what is seen. */
    public static TrainingSet on(Handle handle) {
        return on(Database.of(handle));
    }

    private static TrainingSet on(Database database) {
        return new TrainingSet(TrainingJob.on(database.connector()));
    }

    /**
     * The spine is a query or a table in the features' database. It runs once.
     *
     * @param timeColumn the column that holds each row's time
     * @param parameters bound to the query's {@code ?} marks, in order
     */
    public TrainingSet spine(String sql, String timeColumn, @Nullable Object... parameters) {
        return spine(new Origin.Query(Sql.of(Objects.requireNonNull(sql), parameters)), Optional.empty(), timeColumn);
    }

    /** The spine is a file, a list of records or any other source that can {@linkplain Source#describe() describe} itself. */
    public TrainingSet spine(Source source, String timeColumn) {
        Origin origin =
                source instanceof JdbcSource query && query.originFor(job.connector()) instanceof Origin.Query own
                        ? own
                        : new Origin.Parts(Objects.requireNonNull(source));
        return spine(origin, Optional.empty(), timeColumn);
    }

    /** The spine is these columns of a source, which is then read only once. */
    public TrainingSet spine(Source source, Schema columns, String timeColumn) {
        return spine(new Origin.Parts(Objects.requireNonNull(source)), Optional.of(columns), timeColumn);
    }

    private TrainingSet spine(Origin origin, Optional<Schema> columns, String timeColumn) {
        return new TrainingSet(job.withSpine(new SpineSpec(origin, columns, Objects.requireNonNull(timeColumn))));
    }

    /** Adds every feature of a set that does not look forward, under its own name. */
    public TrainingSet join(FeatureSetDefinition<?, ?, ?> set) {
        return join(Join.of(set));
    }

    /** Adds chosen features, or labels. */
    public TrainingSet join(Join join) {
        return new TrainingSet(job.withJoin(join.spec()));
    }

    /** Names the database, where its driver does not. */
    public TrainingSet dialect(Dialect dialect) {
        return new TrainingSet(job.withDialect(dialect));
    }

    /** How long to wait for a writer that shuts readers out, as one does on SQLite. Default: 5 minutes. */
    public TrainingSet lockTimeout(Duration timeout) {
        if (timeout.isNegative()) {
            throw new IllegalArgumentException("lockTimeout cannot be negative: " + timeout);
        }
        return new TrainingSet(job.withPatience(timeout));
    }

    /** The stream holds no connection. Close it, unless it is read to its end, to free its temporary files. */
    public Stream<TrainingRow> stream() {
        return Trainings.stream(job, TrainingRow::in);
    }

    /** Gives the rows in batches, in which numbers and times are not boxed. */
    public void forEachBatch(Consumer<Batch> rows) {
        Trainings.forEachBatch(job, rows);
    }

    /** Delivers every row to a CSV or Parquet file, or to any target that needs no key, and gives their number. */
    public long writeTo(Target target) {
        return Trainings.writeTo(job, target);
    }
}
