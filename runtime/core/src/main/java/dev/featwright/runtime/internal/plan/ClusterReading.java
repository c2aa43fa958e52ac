package dev.featwright.runtime.internal.plan;

import java.util.List;

/** Rows that other machines hold, and compute. */
public record ClusterReading(String table) implements Reading {

    @Override
    public List<String> statements() {
        return List.of();
    }
}
