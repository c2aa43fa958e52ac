package dev.featwright.runtime;

import dev.featwright.runtime.internal.TrainingProvider;
import java.time.Duration;

/**
 * What a {@link TrainingSet} takes from one feature set or fact set. Immutable: each option returns a new one.
 * It needs the artifact {@code featwright-training}, which alone implements it.
 */
public interface Join {

    /** Inputs, as they stood at each spine row's time. Default: every feature that does not look forward. */
    static Join of(FeatureSetDefinition<?, ?, ?> set) {
        return TrainingProvider.installed().join(set, false);
    }

    /** The same, from the table that a pipeline fills. */
    static Join of(Pipeline<?, ?, ?> pipeline) {
        return of(pipeline.definition()).table(tableOf(pipeline));
    }

    /** The FORWARD features of a fact set, from the first period after that of its inputs. Default: all of them. */
    static Join labelsOf(FeatureSetDefinition<?, ?, ?> set) {
        return TrainingProvider.installed().join(set, true);
    }

    /** The same, from the table that a pipeline fills. */
    static Join labelsOf(Pipeline<?, ?, ?> pipeline) {
        return labelsOf(pipeline.definition()).table(tableOf(pipeline));
    }

    private static String tableOf(Pipeline<?, ?, ?> pipeline) {
        return pipeline.workload().job().options().table();
    }

    /** Takes only these, in this order. Those of a fact set go by their full names, or by their columns. */
    Join features(String... names);

    /** Puts a text before each feature's name. */
    Join prefix(String text);

    /** Finds a column of the set's key in a spine's column of another name. */
    Join key(String keyColumn, String spineColumn);

    /** Reads the table that a pipeline has filled with {@link Pipeline#into}. */
    Join table(String name);

    /** Gives NULL for a row that is older than this at the spine row's time. A period's age counts from its end. */
    Join maxAge(Duration age);

    /** The same for a set whose time is an integer. */
    Join maxAge(long age);

    /**
     * Also takes rows whose {@code updatedAt} is after the spine row's time. That lets later knowledge in, so it is for a
     * column that only says when a row was loaded, or counts its versions.
     */
    Join withLaterEdits();
}
