package dev.featwright.runtime.internal.call;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.connect.Connector;
import dev.featwright.runtime.internal.connect.HandleConnector;
import dev.featwright.runtime.internal.plan.Options;
import java.util.function.Consumer;

/** A feature set, a database and options: all that a DAO is. */
public record Job<R, F, K>(FeatureSetDefinition<R, F, K> definition, Connector connector, Options options) {

    public static <R, F, K> Job<R, F, K> of(FeatureSetDefinition<R, F, K> definition, Connector connector) {
        return new Job<>(definition, connector, Options.defaults(definition));
    }

    public Job<R, F, K> with(Options other) {
        return new Job<>(definition, connector, other);
    }

    public Job<R, F, K> changing(Consumer<Options.Draft> change) {
        return with(options.with(change));
    }

    /** For work on another thread, which the message names. */
    public void requireOwnConnections(String work) {
        if (connector instanceof HandleConnector) {
            throw refusal(work
                    + " works on another thread, and a Handle belongs to one. Give on(...) a Jdbi or a DataSource.");
        }
    }

    /** For a call that is refused before it reaches the database. */
    public FeatwrightException refusal(String message) {
        return Failures.toPublic(new Failure(Stage.PLAN, message), new Recorder(options.table()));
    }
}
