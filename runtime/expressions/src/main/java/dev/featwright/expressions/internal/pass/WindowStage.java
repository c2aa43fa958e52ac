package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.formula.Expr;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies operators to series, on demand. Features of one series that are asked for in a row share their work. */
final class WindowStage {

    private final Machine machine = new Machine();
    private final Node now = machine.input(Expr.Input.NOW);
    private final Node lastEnded = machine.input(Expr.Input.LAST_ENDED);
    private final Values[] series;
    private final @Nullable Program[] programs;
    private @Nullable Values loaded;
    private int rows;

    WindowStage(List<Feature> features, SeriesStage source) {
        series = features.stream().map(Feature::series).map(source::require).toArray(Values[]::new);
        programs = new Program[features.size()];
        for (int at = 0; at < programs.length; at++) {
            Feature feature = features.get(at);
            programs[at] = feature.transform().isPresent() ? machine.compile(feature.formula()) : null;
        }
    }

    void load(Timeline timeline, Horizon horizon) {
        rows = timeline.rows();
        loaded = null;
        now.values = Buffers.atLeast(now.values, rows);
        lastEnded.values = Buffers.atLeast(lastEnded.values, rows);
        for (int row = 0; row < rows; row++) {
            now.values[row] = (double) timeline.periods()[row];
            lastEnded.values[row] = (double) horizon.lastEnded();
        }
        machine.spans().forEach((span, bounds) -> bounds.setWindows(timeline.periods(), rows, span));
    }

    /** By row, until the next call. */
    double[] values(int feature) {
        Program program = programs[feature];
        if (program == null) {
            return series[feature].byRow;
        }
        if (loaded != series[feature]) {
            loaded = series[feature];
            machine.load(loaded.byRow, rows, rows);
        }
        return machine.run(program);
    }
}
