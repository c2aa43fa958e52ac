package dev.featwright.cli.internal.infer;

import dev.featwright.runtime.data.Column;
import java.util.List;

/**
 * What reading all of a source has shown.
 *
 * @param columns those that a record can read, in the source's order
 * @param leftOut the others' names, each with the reason
 * @param doubts warnings about types that a few cells have decided
 */
public record Findings(long rows, List<Found> columns, List<Found> key, List<LeftOut> leftOut, List<String> doubts) {

    /** A column, and in how many rows it has no value. */
    public record Found(Column column, long missing) {}

    public record LeftOut(String column, String reason) {}
}
