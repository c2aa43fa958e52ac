package dev.featwright.server;

import dev.featwright.runtime.FeatureSetDefinition;
import io.vertx.core.Vertx;
import java.util.Optional;

/**
 * A set while it is served.
 *
 * @param table absent for a set without a key
 */
record OpenSet(ServedSet served, RowJson json, Optional<StoredSet> table, Optional<Intake> intake) {

    static OpenSet open(ServedSet served, Vertx vertx, Metrics metrics) {
        FeatureSetDefinition<?, ?, ?> definition = served.pipeline().definition();
        RowJson json = new RowJson(definition);
        return new OpenSet(
                served,
                json,
                definition.key().size() == 0
                        ? Optional.empty()
                        : Optional.of(new StoredSet(served, json, vertx, metrics)),
                served.ingestion().map(ingestion -> new Intake(served.name(), ingestion, metrics)));
    }

    String name() {
        return served.name();
    }

    FeatureSetDefinition<?, ?, ?> definition() {
        return served.pipeline().definition();
    }

    /** One fact does not give a fact set's features. */
    boolean computes() {
        return definition().aggregation().isEmpty();
    }

    String path(String action) {
        return "/v1/sets/" + name() + "/" + action;
    }
}
