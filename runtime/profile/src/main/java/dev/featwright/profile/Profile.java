package dev.featwright.profile;

import dev.featwright.profile.internal.TableTally;
import dev.featwright.runtime.Pipeline;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/**
 * Statistics of a pipeline's source columns and features, taken in one pass and in flat memory. Nothing is written. What
 * cannot be read is a {@link dev.featwright.runtime.FeatwrightException}.
 *
 * @param source every source row, whatever the pipeline's filter. A cell that does not fit its column counts as NULL
 * @param features with the key and the times that are stored beside them
 * @param stored whether the features come from the table, and not from the source's rows
 * @param badRows the source rows that a run would reject
 */
public record Profile(TableProfile source, TableProfile features, boolean stored, long badRows) {

    /**
     * Reads the source, and computes the features of its rows. Where a set merges, aggregates or keeps the newest row,
     * those would not be what it serves, so its features come from its table.
     */
    public static Profile of(Pipeline<?, ?, ?> pipeline) {
        return of(pipeline, EnumSet.allOf(Statistic.class));
    }

    /** The same, with only these statistics. */
    public static Profile of(Pipeline<?, ?, ?> pipeline, Set<Statistic> wanted) {
        TableTally source = new TableTally(pipeline.definition().inputs(), wanted);
        if (pipeline.definition().isRowByRow()) {
            TableTally features = new TableTally(pipeline.definition().columns(), wanted);
            long badRows = pipeline.scan().source(source::add, features::add);
            return new Profile(source.finish(), features.finish(), false, badRows);
        }
        // The table comes first, so that a set that has never run is refused before a long read.
        TableProfile features = ofTable(pipeline, wanted);
        long badRows = pipeline.scan().source(source::add, computed -> {});
        return new Profile(source.finish(), features, true, badRows);
    }

    /** The source's columns alone. The table need not exist. */
    public static TableProfile ofSource(Pipeline<?, ?, ?> pipeline) {
        return ofSource(pipeline, EnumSet.allOf(Statistic.class));
    }

    /** The same, with only these statistics. */
    public static TableProfile ofSource(Pipeline<?, ?, ?> pipeline, Set<Statistic> wanted) {
        TableTally source = new TableTally(pipeline.definition().inputs(), wanted);
        pipeline.scan().source(source::add, computed -> {});
        return source.finish();
    }

    /** The stored rows alone. The source need not be at hand. */
    public static TableProfile ofTable(Pipeline<?, ?, ?> pipeline) {
        return ofTable(pipeline, EnumSet.allOf(Statistic.class));
    }

    /** The same, with only these statistics. */
    public static TableProfile ofTable(Pipeline<?, ?, ?> pipeline, Set<Statistic> wanted) {
        TableTally features = new TableTally(pipeline.definition().columns(), wanted);
        pipeline.scan().stored(features::add);
        return features.finish();
    }

    @Override
    public String toString() {
        String bad = badRows == 0 ? "" : String.format(Locale.ROOT, "Bad rows: %,d\n\n", badRows);
        return "Source: " + source + "\n" + bad + (stored ? "Stored features: " : "Features: ") + features;
    }
}
