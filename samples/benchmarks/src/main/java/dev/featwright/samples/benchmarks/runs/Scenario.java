package dev.featwright.samples.benchmarks.runs;

import dev.featwright.samples.benchmarks.db.SourceState;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.samples.benchmarks.shape.Trait;
import java.sql.SQLException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A run to time. In this order, each starts from what the one before it left. */
public enum Scenario {
    FIRST_LOAD("first load", null, SourceState.FIRST),
    NEW_ROWS("1% new", SourceState.FIRST, SourceState.GROWN),
    NOTHING_NEW("nothing new", SourceState.GROWN, SourceState.GROWN),
    REFRESH_UNCHANGED("refresh, nothing changed", SourceState.GROWN, SourceState.GROWN),
    REFRESH_CHANGED("refresh, all changed", SourceState.GROWN, SourceState.CHANGED),
    BACKFILL("backfill of a new feature", SourceState.CHANGED, SourceState.CHANGED);

    private final String label;
    private final @Nullable SourceState stored;
    private final SourceState source;

    Scenario(String label, @Nullable SourceState stored, SourceState source) {
        this.label = label;
        this.stored = stored;
        this.source = source;
    }

    public String label() {
        return label;
    }

    public boolean fits(Shape shape) {
        return switch (this) {
            case REFRESH_CHANGED -> !shape.has(Trait.MERGING);
            case BACKFILL -> shape.nextJob() != null;
            default -> true;
        };
    }

    /** What the feature table was computed from before the run. Null if there is no table. */
    @Nullable
    SourceState stored() {
        return stored;
    }

    SourceState source() {
        return source;
    }

    public void runWith(Contender contender) throws SQLException {
        switch (this) {
            case FIRST_LOAD -> contender.firstLoad();
            case NEW_ROWS, NOTHING_NEW -> contender.addMissing();
            case REFRESH_UNCHANGED, REFRESH_CHANGED -> contender.refresh();
            case BACKFILL -> contender.backfill();
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
