package dev.featwright.spark.internal.set;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.GeneratedSet;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.RowWork;
import dev.featwright.runtime.internal.connect.PlainDataSource;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.spark.PipelineFactory;
import java.io.Serializable;
import java.sql.SQLException;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;

/** A feature set or a fact set in a form that Spark can ship: its generated class, and the factory of its pipeline. */
public final class SetHandle<R> implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final PlainDataSource NO_DATABASE = () -> {
        throw new SQLException(
                "Features are computed without a database. A collaborator that needs one must connect itself.");
    };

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
                        "The factory for " + definition().rowType().getSimpleName() + " threw "
                                + Secrets.redact(e.toString()),
                        Secrets.redact(e));
            }
        });
    }

    /** The options of its pipeline, for work without a database. This makes the collaborators too. */
    public Options options() {
        return withoutDatabase().job().options();
    }

    /** For one task, it gives the working rows of those source rows that pass the filter. They carry no logic's stamp. */
    UnaryOperator<Batch> computation() {
        Workload<R> work = withoutDatabase();
        return source -> Failures.translate(
                work.job().definition().table(),
                () -> RowWork.computeAll(work, work.job().options().filter(), source));
    }

    private Workload<R> withoutDatabase() {
        Workload<R> work = pipeline(NO_DATABASE).workload();
        Options options = work.job().options();
        if (options.limit().isPresent() || options.onBadRow() != OnBadRow.FAIL) {
            throw new IllegalArgumentException("limit and OnBadRow.QUARANTINE need a table in a database. "
                    + "Leave them out of the factory, and limit or filter the dataset.");
        }
        return work;
    }
}
