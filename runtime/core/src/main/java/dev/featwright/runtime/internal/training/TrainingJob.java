package dev.featwright.runtime.internal.training;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.internal.connect.Connector;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A database, a spine and joins: all that a training set is. */
public record TrainingJob(
        Connector connector,
        Optional<SpineSpec> spine,
        List<JoinSpec> joins,
        Optional<Dialect> dialect,
        Duration patience) {

    public static TrainingJob on(Connector connector) {
        return new TrainingJob(connector, Optional.empty(), List.of(), Optional.empty(), Duration.ofMinutes(5));
    }

    public TrainingJob withSpine(SpineSpec other) {
        return new TrainingJob(connector, Optional.of(other), joins, dialect, patience);
    }

    public TrainingJob withJoin(JoinSpec join) {
        return new TrainingJob(
                connector, spine, Stream.concat(joins.stream(), Stream.of(join)).toList(), dialect, patience);
    }

    public TrainingJob withDialect(Dialect other) {
        return new TrainingJob(connector, spine, joins, Optional.of(other), patience);
    }

    public TrainingJob withPatience(Duration other) {
        return new TrainingJob(connector, spine, joins, dialect, other);
    }
}
