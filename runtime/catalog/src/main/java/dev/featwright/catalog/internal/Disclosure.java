package dev.featwright.catalog.internal;

import dev.featwright.catalog.Detail;
import dev.featwright.profile.ColumnProfile;
import dev.featwright.profile.ColumnProfile.Frequency;
import dev.featwright.profile.Statistic;
import dev.featwright.runtime.FeatureSetDefinition;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides what of the data may be in the file. A page gets passed around, so by default it quotes no row. */
record Disclosure(Detail detail) {

    private static final int MOST_CATEGORIES = 100;
    private static final int FEWEST_ROWS_OF_A_CATEGORY = 10;

    boolean readsRows() {
        return detail != Detail.DEFINITIONS;
    }

    Set<Statistic> statistics() {
        return switch (detail) {
            case DEFINITIONS -> EnumSet.noneOf(Statistic.class);
            case COUNTS -> EnumSet.of(Statistic.DISTINCT);
            case STATISTICS -> EnumSet.complementOf(EnumSet.of(Statistic.PREVIEW));
            case ROWS -> EnumSet.allOf(Statistic.class);
        };
    }

    boolean showsRows() {
        return detail == Detail.ROWS;
    }

    Optional<String> watermark(Optional<String> watermark) {
        return watermark.filter(any -> statistics().contains(Statistic.RANGE));
    }

    /** A message may quote a row. */
    Optional<String> message(Optional<String> message) {
        return message.filter(any -> showsRows());
    }

    /** Whether its mean, range, quartiles and histograms are shown. Those of a key's length name nobody. */
    boolean showsFigures(ColumnProfile column, FeatureSetDefinition<?, ?, ?> definition) {
        return showsRows() || column.subject() != ColumnProfile.Subject.VALUE || !identifies(column, definition);
    }

    List<Frequency> frequentValues(ColumnProfile column, FeatureSetDefinition<?, ?, ?> definition) {
        boolean categorical = !identifies(column, definition)
                && column.distinct()
                        .filter(distinct -> distinct.count() <= MOST_CATEGORIES)
                        .isPresent();
        return column.frequentValues().stream()
                .flatMap(frequent -> frequent.values().stream())
                .filter(value -> showsRows() || (categorical && value.count() >= FEWEST_ROWS_OF_A_CATEGORY))
                .toList();
    }

    /** A key names somebody or something, however often it occurs. */
    private static boolean identifies(ColumnProfile column, FeatureSetDefinition<?, ?, ?> definition) {
        return definition.key().names().contains(column.name())
                || definition.eventId().names().contains(column.name());
    }
}
