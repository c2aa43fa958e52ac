package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.plan.Options;

/** A feature set, a database and options: all that a pipeline or a DAO is. */
public record Job<R, F, K>(FeatureSetDefinition<R, F, K> definition, Connector connector, Options options) {

    public static <R, F, K> Job<R, F, K> of(FeatureSetDefinition<R, F, K> definition, Connector connector) {
        return new Job<>(definition, connector, Options.defaults(definition));
    }

    public Job<R, F, K> with(Options other) {
        return new Job<>(definition, connector, other);
    }
}
