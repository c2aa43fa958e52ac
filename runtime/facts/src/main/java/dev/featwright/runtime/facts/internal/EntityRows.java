package dev.featwright.runtime.facts.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.KeyGroups;
import dev.featwright.runtime.spi.Aggregation;

/** Makes the rows of the entity that sorted facts have reached. */
public final class EntityRows {
    private EntityRows() {}

    /** Adds each with its key, its period and its features. */
    public static void add(Aggregation.Pass pass, KeyGroups facts, Batch out) {
        int first = out.size();
        try {
            pass.addRows(facts.rows(), facts.start(), facts.end(), out);
        } catch (IllegalArgumentException e) {
            throw new Failure(
                    Stage.COMPUTE,
                    "Could not aggregate the facts of " + facts.keys().describe(facts.start()) + ". " + e.getMessage());
        }
        setKey(facts, out, first);
    }

    /** Gives the entity's key to the rows from {@code first} on. */
    static void setKey(KeyGroups entity, Batch out, int first) {
        for (int row = first; row < out.size(); row++) {
            for (int column = 0; column < entity.keys().width(); column++) {
                out.vector(column).copy(row, entity.keys().vector(column), entity.start());
            }
        }
    }
}
