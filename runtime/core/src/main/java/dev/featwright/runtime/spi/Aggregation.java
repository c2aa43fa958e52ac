package dev.featwright.runtime.spi;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.run.FactStages;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/**
 * How a set's stored rows follow from all the source rows of their key. The source rows are then called facts, and a key
 * an entity. The runtime finds the entities that have changed, and writes their rows.
 *
 * @param <R> the source row
 */
public interface Aggregation<R> {

    /**
     * A table that holds some of the features, beside the key and the period.
     *
     * @param name its name, from that of the set's own table
     * @param features their places among the set's features
     */
    record Part(UnaryOperator<String> name, List<Integer> features) {}

    /**
     * What a feature is made of.
     *
     * @param explanation its formula in words
     * @param values the names of the facts' values that it reads
     * @param features the places of the features that it is derived from, as far as they are stored
     * @param label whether it looks forward in time
     */
    record Origin(String explanation, List<String> values, List<Integer> features, boolean label) {}

    /** Makes the rows of one entity after another. */
    interface Pass {
        /** Differs whenever the same facts would give other rows. */
        long context();

        /**
         * Adds an entity's rows in the order of their periods, with all but the key.
         *
         * @throws IllegalArgumentException if its facts cannot be aggregated
         */
        void addRows(Batch facts, int start, int end, Batch out);
    }

    /** Numbers the periods. A moment is in microseconds since 1970, in UTC. */
    interface Calendar {

        /** When a day begins in the set's zone. */
        long firstMomentOf(long epochDay);

        /** Whether a day may begin at another time than midnight in UTC. */
        boolean isZoned();

        /** The number of the period that a moment lies in. */
        long periodAt(long moment);

        /** As a batch holds the period of a stored row. */
        long startOf(long period);
    }

    /** The set's periods. */
    Calendar calendar();

    /** Whether an entity has rows up to the newest period of the source, and not only where it has facts. */
    boolean isDense();

    /** What is taken from each fact: its key, its time, and as features the values that are aggregated. */
    FeatureSetDefinition<R, ?, ?> facts();

    /** The first is the set's own table. */
    List<Part> parts();

    /** The name of the table that says where each feature is, from that of the set's own table. */
    String dictionaryName(String table);

    /** The full name, of which a column may have only a short form. */
    String featureName(int feature);

    /** The type of the feature at this place, as the dictionary names it. */
    String typeName(int feature);

    /** What the feature at this place is made of. */
    Origin origin(int feature);

    /** A text that differs whenever a feature's values would, given the fingerprints of the facts' values by name. */
    String describe(int feature, Map<String, String> values);

    /**
     * The last moment of a time, as a batch holds the time of a fact.
     *
     * @throws IllegalArgumentException if it is of another kind
     */
    long lastMomentOf(Temporal time);

    /**
     * Times are as a batch holds them.
     *
     * @param newestTime the greatest time of any fact
     * @param completeThrough a time up to which the source has every fact
     */
    Pass open(long newestTime, OptionalLong completeThrough);

    /** What carries it out in a run. */
    FactStages stages();
}
