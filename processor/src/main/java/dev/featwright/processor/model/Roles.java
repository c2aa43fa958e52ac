package dev.featwright.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The components that identify rows and put them in order. */
public record Roles(List<Field> key, Optional<Field> eventTime, Optional<Field> updatedAt, List<Field> eventId) {

    /** What is unique in the feature table. */
    public List<Field> identity() {
        return Stream.concat(key.stream(), eventTime.stream()).toList();
    }

    /** The columns that come before the features. */
    public List<Field> head() {
        return Stream.concat(identity().stream(), updatedAt.stream()).toList();
    }

    /** The column that a watermark follows. */
    public Optional<Field> clock() {
        return updatedAt
                .or(() -> eventTime)
                .or(() -> eventId.stream()
                        .filter(id -> eventId.size() == 1
                                && (id.type().isWhole() || id.type().isDated()))
                        .findFirst());
    }
}
