package dev.featwright.spark.internal.set;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.GeneratedSet;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.spark.PipelineFactory;
import java.io.Serializable;
import java.util.Objects;
import javax.sql.DataSource;

/** A feature set or a fact set in a form that Spark can ship: its generated class, and the factory of its pipeline. */
public final class SetHandle<R> implements Serializable {

    private static final long serialVersionUID = 1L;

    private final DefinitionHandle<R> set;
    private final PipelineFactory<R> factory;

    private SetHandle(DefinitionHandle<R> set, PipelineFactory<R> factory) {
        this.set = set;
        this.factory = factory;
    }

    /** For a set without collaborators. */
    @SuppressWarnings("unchecked") // The generated class is that of R.
    public static <R> SetHandle<R> of(FeatureSetDefinition<R, ?, ?> definition) {
        DefinitionHandle<R> set = DefinitionHandle.of(definition);
        GeneratedSet generated = set.generated();
        if (!generated.collaborators().isEmpty()) {
            throw new IllegalArgumentException(
                    "The features of " + definition.rowType().getSimpleName()
                            + " need collaborators: " + String.join(", ", generated.collaborators())
                            + ". Pass a factory that makes them: database -> "
                            + generated.type().getSimpleName()
                            + ".on(database, ...)");
        }
        return new SetHandle<>(
                set, database -> (Pipeline<R, ?, ?>) generated.entry().invoke(null, database));
    }

    public static <R> SetHandle<R> of(FeatureSetDefinition<R, ?, ?> definition, PipelineFactory<R> factory) {
        Shipping.require(
                factory,
                "The factory for " + definition.rowType().getSimpleName(),
                "Make the collaborators inside the lambda");
        return new SetHandle<>(DefinitionHandle.of(definition), factory);
    }

    public FeatureSetDefinition<R, ?, ?> definition() {
        return set.get();
    }

    /** A new pipeline, with new collaborators. */
    public Pipeline<R, ?, ?> pipeline(DataSource database) {
        return Failures.translate(definition().table(), () -> {
            try {
                return Objects.requireNonNull(factory.on(database), "it returned null");
            } catch (Exception e) {
                if (e instanceof InterruptedException) {
                    Thread.currentThread().interrupt();
                }
                throw new Failure(
                        Stage.COMPUTE,
                        "The factory for " + definition().rowType().getSimpleName() + " threw " + e,
                        e);
            }
        });
    }

    /** The options of its pipeline, for work without a database. This makes the collaborators too. */
    public Options options() {
        return Calculator.requireUsable(
                pipeline(NoDatabase.INSTANCE).workload().job().options());
    }

    /** For one task. */
    public Calculator<R> open() {
        return new Calculator<>(pipeline(NoDatabase.INSTANCE));
    }
}
