package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.catalog.Distribution;
import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.spec.Field;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Computes the rows of one entity after another. The result depends only on the facts and the horizon: not on the order
 * of the facts, nor on the entities before. Not thread-safe, so make one for each thread.
 *
 * <pre>{@code
 * facts.clear();
 * facts.add(day).measure(0, 19.99).category(0, "DIGITAL");
 * int rows = pass.load(facts, horizon);
 * pass.read(catalog.indexOf("SUM__AMOUNT__PROM_U__BACKWARD__6"), column, 0);
 * }</pre>
 *
 * <p>It holds the series of one entity. A feature is computed when it is read, which is quickest in the catalogue's order.
 */
public final class FactPass {

    private final Catalog catalog;
    private final Timeline timeline;
    private final SeriesStage series;
    private final WindowStage windows;

    /** For each feature that holds categories, the place of its field. Else -1. */
    private final int[] categories;

    private Facts facts;

    public FactPass(Catalog catalog) {
        this.catalog = catalog;
        timeline = new Timeline(catalog);
        series = new SeriesStage(catalog.spec());
        windows = new WindowStage(catalog.features(), series);
        List<Field> fields = catalog.spec().categories();
        categories = catalog.features().stream()
                .mapToInt(feature ->
                        feature.type() == FeatureType.CATEGORY && feature.series() instanceof Distribution distribution
                                ? fields.indexOf(distribution.field())
                                : -1)
                .toArray();
        facts = new Facts(catalog.spec());
    }

    /**
     * Takes the next entity, whose facts must stay as they are while it is read. Returns how many rows it has.
     *
     * @throws IllegalArgumentException if the set is dense, and a fact is past the horizon or so far before it that the rows would not fit the heap
     */
    public int load(Facts entity, Horizon horizon) {
        if (entity != facts && !entity.spec().equals(catalog.spec())) {
            throw new IllegalArgumentException("These facts were made for another declaration than that of "
                    + catalog.spec().name() + ".");
        }
        facts = entity;
        timeline.load(entity, horizon);
        series.run(entity, timeline);
        windows.load(timeline, horizon);
        return timeline.storedRows();
    }

    /** When a row's period starts, held as {@link dev.featwright.expressions.time.Periods#startType()} says. Rows ascend. */
    public long periodStart(int row) {
        return catalog.spec().periods().start(timeline.periods()[Objects.checkIndex(row, timeline.storedRows())]);
    }

    /**
     * Writes a feature's value for each row, from an offset on. A flag is 0 or 1, and a date is days since 1970. NULL is
     * NaN, as is a result too large for a double.
     */
    public void read(int feature, double[] into, int offset) {
        double[] values = values(feature, false);
        for (int row = 0; row < timeline.storedRows(); row++) {
            into[offset + row] = Nodes.finiteOrNull(values[row]);
        }
    }

    /** The same for a feature that holds categories, into an array that takes strings. */
    public void read(int feature, @Nullable Object[] into, int offset) {
        double[] ranks = values(feature, true);
        CategoryColumn column = facts.categoryColumn(categories[feature]);
        for (int row = 0; row < timeline.storedRows(); row++) {
            into[offset + row] = Double.isNaN(ranks[row]) ? null : column.textAtRank((int) ranks[row]);
        }
    }

    private double[] values(int index, boolean asText) {
        if ((categories[index] >= 0) != asText) {
            Feature feature = catalog.features().get(index);
            throw new IllegalArgumentException(feature.name() + " is a " + feature.type() + ", so read it into "
                    + (asText ? "doubles." : "strings."));
        }
        return windows.values(index);
    }
}
