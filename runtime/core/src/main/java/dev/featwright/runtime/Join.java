package dev.featwright.runtime;

import dev.featwright.runtime.internal.training.JoinSpec;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * What a {@link TrainingSet} takes from one feature set or fact set. Immutable: each option returns a new one.
 */
public final class Join {

    private final JoinSpec spec;

    private Join(JoinSpec spec) {
        this.spec = spec;
    }

    /** Inputs, as they stood at each spine row's time. Default: every feature that does not look forward. */
    public static Join of(FeatureSetDefinition<?, ?, ?> set) {
        return new Join(JoinSpec.of(set, false));
    }

    /** The same, from the table that a pipeline fills. */
    public static Join of(Pipeline<?, ?, ?> pipeline) {
        return of(pipeline.definition()).table(tableOf(pipeline));
    }

    /** The FORWARD features of a fact set, from the first period after that of its inputs. Default: all of them. */
    public static Join labelsOf(FeatureSetDefinition<?, ?, ?> set) {
        return new Join(JoinSpec.of(set, true));
    }

    /** The same, from the table that a pipeline fills. */
    public static Join labelsOf(Pipeline<?, ?, ?> pipeline) {
        return labelsOf(pipeline.definition()).table(tableOf(pipeline));
    }

    private static String tableOf(Pipeline<?, ?, ?> pipeline) {
        return pipeline.workload().job().options().table();
    }

    /** Takes only these, in this order. Those of a fact set go by their full names, or by their columns. */
    public Join features(String... names) {
        if (names.length == 0) {
            throw new IllegalArgumentException("features needs at least one name.");
        }
        return new Join(spec.withFeatures(List.of(names)));
    }

    /** Puts a text before each feature's name. */
    public Join prefix(String text) {
        return new Join(spec.withPrefix(Objects.requireNonNull(text)));
    }

    /** Finds a column of the set's key in a spine's column of another name. */
    public Join key(String keyColumn, String spineColumn) {
        return new Join(spec.withKey(Objects.requireNonNull(keyColumn), Objects.requireNonNull(spineColumn)));
    }

    /** Reads the table that a pipeline has filled with {@link Pipeline#into}. */
    public Join table(String name) {
        return new Join(spec.withTable(Objects.requireNonNull(name)));
    }

    /** Gives NULL for a row that is older than this at the spine row's time. A period's age counts from its end. */
    public Join maxAge(Duration age) {
        if (age.isNegative()) {
            throw new IllegalArgumentException("maxAge cannot be negative: " + age);
        }
        return new Join(spec.withMaxAge(new JoinSpec.Age(TimeUnit.MICROSECONDS.convert(age), true)));
    }

    /** The same for a set whose time is an integer. */
    public Join maxAge(long age) {
        if (age < 0) {
            throw new IllegalArgumentException("maxAge cannot be negative: " + age);
        }
        return new Join(spec.withMaxAge(new JoinSpec.Age(age, false)));
    }

    /**
     * Also takes rows whose {@code updatedAt} is after the spine row's time. That lets later knowledge in, so it is for a
     * column that only says when a row was loaded, or counts its versions.
     */
    public Join withLaterEdits() {
        return new Join(spec.withLaterEdits());
    }

    /** For the runtime. */
    public JoinSpec spec() {
        return spec;
    }
}
