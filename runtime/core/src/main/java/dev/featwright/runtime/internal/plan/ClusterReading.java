package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.internal.cluster.Cluster;
import java.util.List;

/** Rows that other machines hold, and compute. */
public record ClusterReading(Cluster cluster, String table) implements Reading {

    @Override
    public List<String> statements() {
        return List.of();
    }
}
