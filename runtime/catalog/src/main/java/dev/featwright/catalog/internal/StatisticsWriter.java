package dev.featwright.catalog.internal;

import dev.featwright.profile.ColumnProfile;
import dev.featwright.profile.ColumnProfile.Frequency;
import dev.featwright.profile.ColumnProfile.FrequentValues;
import dev.featwright.profile.ColumnProfile.Range;
import dev.featwright.profile.ColumnProfile.Subject;
import dev.featwright.profile.Histogram;
import dev.featwright.profile.TableProfile;
import dev.featwright.profile.Value;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.ValueType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a column's statistics. Values go as text, since JavaScript would round a long or a decimal. */
record StatisticsWriter(Disclosure disclosure, FeatureSetDefinition<?, ?, ?> definition) {

    private static final int DIGITS_OF_A_BINS_WIDTH = 3;
    private static final int DIGITS_OF_A_DOUBLE = 11;

    /** In a number of microseconds. */
    private static final int PLACE_OF_SECONDS = 6;

    void write(Json json, TableProfile table, int place) {
        ColumnProfile column = table.columns().get(place);
        json.put("count", column.count())
                .put("nulls", column.nulls())
                .put(
                        "of",
                        Optional.of(column.subject())
                                .filter(subject -> subject != Subject.VALUE)
                                .map(subject -> subject.name().toLowerCase(Locale.ROOT)));
        column.distinct()
                .ifPresent(
                        distinct -> json.put("distinct", distinct.count()).put("distinctEstimated", !distinct.exact()));
        if (disclosure.showsFigures(column, definition)) {
            figures(json, column);
        }
        List<Frequency> frequent = disclosure.frequentValues(column, definition);
        if (!frequent.isEmpty()) {
            json.put(
                            "frequent",
                            frequent.stream()
                                    .map(each -> List.of(each.value(), each.count()))
                                    .toList())
                    .put(
                            "frequentEstimated",
                            !column.frequentValues().map(FrequentValues::exact).orElseThrow());
        }
        if (!table.preview().isEmpty()) {
            json.put(
                    "first", table.preview().stream().map(row -> row.get(place)).toList());
        }
    }

    private static void figures(Json json, ColumnProfile column) {
        json.put("mean", column.mean().map(Value::brief))
                .put("deviation", column.standardDeviation().map(Value::brief))
                .put("range", column.range().map(StatisticsWriter::ends))
                .put("dimensions", column.dimensions().map(StatisticsWriter::ends))
                .object("histogram", column.histogram(), StatisticsWriter::histogram)
                .object("zoomed", column.zoomedHistogram(), StatisticsWriter::histogram);
        column.quartiles()
                .ifPresent(all -> json.put(
                                "quartiles",
                                Stream.of(all.lower(), all.median(), all.upper())
                                        .map(Value::brief)
                                        .toList())
                        .put("ranksEstimated", !all.exact()));
    }

    /** The last digits of a double are noise. Those of a long or a decimal are not. */
    private static List<String> ends(Range range) {
        return Stream.of(range.minimum(), range.maximum())
                .map(end -> end.type().storage() == ValueType.Storage.DOUBLES
                        ? end.brief(DIGITS_OF_A_DOUBLE)
                        : end.toString())
                .toList();
    }

    /** The edges are where each bin starts, and where the last one ends. */
    private static void histogram(Json json, Histogram histogram) {
        List<String> edges = Stream.concat(
                        histogram.bins().stream().map(Histogram.Bin::from), Stream.of(histogram.to()))
                .map(edge -> edge(edge, histogram.width()))
                .toList();
        json.put("edges", edges)
                .put("counts", histogram.counts())
                .put("single", histogram.whole() && histogram.width().compareTo(BigDecimal.ONE) == 0)
                .put("outside", histogram.below() + histogram.above());
    }

    /** Has the digits that tell it from its neighbours. */
    private static String edge(Value edge, BigDecimal width) {
        int lastPlace = width.precision() - width.scale() - DIGITS_OF_A_BINS_WIDTH;
        if (width.signum() == 0) {
            return edge.brief(DIGITS_OF_A_DOUBLE);
        } else if (edge.isTime() && lastPlace >= PLACE_OF_SECONDS) {
            return edge.brief(
                    Math.max(1, edge.number().precision() - edge.number().scale() - lastPlace));
        }
        int scale = Math.max(0, -lastPlace);
        return new Value(edge.number().setScale(scale, RoundingMode.HALF_EVEN), edge.type()).toString();
    }
}
