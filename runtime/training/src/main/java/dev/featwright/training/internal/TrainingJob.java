package dev.featwright.training.internal;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.JdbcSource;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.sql.Sql;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A database, a spine and joins: all that a training set is. */
public record TrainingJob(
        Connector connector,
        Optional<SpineSpec> spine,
        List<JoinSpec> joins,
        Optional<Dialect> dialect,
        Duration patience)
        implements TrainingSet {

    static final Duration USUAL_PATIENCE = Duration.ofMinutes(5);

    public static TrainingJob on(Connector connector) {
        return new TrainingJob(connector, Optional.empty(), List.of(), Optional.empty(), USUAL_PATIENCE);
    }

    @Override
    public TrainingSet spine(String sql, String timeColumn, @Nullable Object... parameters) {
        return with(new Origin.Query(Sql.of(Objects.requireNonNull(sql), parameters)), Optional.empty(), timeColumn);
    }

    @Override
    public TrainingSet spine(Source source, String timeColumn) {
        Origin origin = source instanceof JdbcSource query && query.originFor(connector) instanceof Origin.Query own
                ? own
                : new Origin.Parts(Objects.requireNonNull(source));
        return with(origin, Optional.empty(), timeColumn);
    }

    @Override
    public TrainingSet spine(Source source, Schema columns, String timeColumn) {
        return with(new Origin.Parts(Objects.requireNonNull(source)), Optional.of(columns), timeColumn);
    }

    private TrainingSet with(Origin origin, Optional<Schema> columns, String timeColumn) {
        SpineSpec other = new SpineSpec(origin, columns, Objects.requireNonNull(timeColumn));
        return new TrainingJob(connector, Optional.of(other), joins, dialect, patience);
    }

    @Override
    public TrainingSet join(Join join) {
        List<JoinSpec> more = Stream.concat(joins.stream(), Stream.of((JoinSpec) Objects.requireNonNull(join)))
                .toList();
        return new TrainingJob(connector, spine, more, dialect, patience);
    }

    @Override
    public TrainingSet dialect(Dialect other) {
        return new TrainingJob(connector, spine, joins, Optional.of(other), patience);
    }

    @Override
    public TrainingSet lockTimeout(Duration timeout) {
        if (timeout.isNegative()) {
            throw new IllegalArgumentException("lockTimeout cannot be negative: " + timeout);
        }
        return new TrainingJob(connector, spine, joins, dialect, timeout);
    }

    @Override
    public Stream<TrainingRow> stream() {
        return Trainings.stream(this);
    }

    @Override
    public void forEachBatch(Consumer<Batch> rows) {
        Trainings.forEachBatch(this, rows);
    }

    @Override
    public long writeTo(Target target) {
        return Trainings.writeTo(this, target);
    }

    /** A record's own would print the data source and the spine's parameters, which may hold secrets. */
    @Override
    public String toString() {
        return "A training set of " + joins.stream().map(JoinSpec::name).toList();
    }
}
