package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.catalog.Cell;
import dev.featwright.expressions.catalog.Distribution;
import dev.featwright.expressions.catalog.Ratio;
import dev.featwright.expressions.catalog.Series;
import dev.featwright.expressions.spec.FactSetSpec;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Measure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Computes every series that a catalogue needs, measure by measure. */
final class SeriesStage {

    private record Stages(SortedMeasure sorted, CellStage cells, Map<Field, DistributionStage> distributions) {}

    private record Quotient(Values result, Values numerator, Values denominator) {}

    private final FactSetSpec spec;
    private final Map<Series, Values> known = new HashMap<>();
    private final Map<Measure, Stages> measures = new LinkedHashMap<>();
    private final List<Quotient> quotients = new ArrayList<>();

    SeriesStage(FactSetSpec spec) {
        this.spec = spec;
    }

    /** Where each run from now on puts the values of a series. */
    Values require(Series series) {
        Values values = known.get(series);
        if (values == null) {
            values = new Values();
            known.put(series, values);
            add(series, values);
        }
        return values;
    }

    void run(Facts facts, Timeline timeline) {
        int rows = timeline.rows();
        for (Stages measure : measures.values()) {
            measure.sorted().load(facts, timeline);
            measure.cells().run(facts, measure.sorted(), rows);
            for (DistributionStage distribution : measure.distributions().values()) {
                distribution.run(facts, measure.sorted(), rows);
            }
        }
        for (Quotient quotient : quotients) {
            quotient.result().setRatio(quotient.numerator(), quotient.denominator(), rows);
        }
    }

    private void add(Series series, Values values) {
        Stages stages = measures.computeIfAbsent(
                series.measure(),
                measure -> new Stages(
                        new SortedMeasure(spec.measures().indexOf(measure)),
                        new CellStage(spec),
                        new LinkedHashMap<>()));
        if (series instanceof Cell cell) {
            stages.cells().add(cell, values);
        } else if (series instanceof Ratio ratio) {
            quotients.add(new Quotient(values, require(ratio.numerator()), require(ratio.denominator())));
        } else if (series instanceof Distribution distribution) {
            stages.distributions()
                    .computeIfAbsent(
                            distribution.field(),
                            field -> new DistributionStage(spec.categories().indexOf(field)))
                    .add(distribution, values);
        }
    }
}
