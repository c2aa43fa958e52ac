package dev.featwright.training.internal;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Join;
import java.io.Serializable;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * A join as the user gave it.
 *
 * @param features empty for all
 * @param keys the spine's column for each key column that has another name there
 */
public record JoinSpec(
        FeatureSetDefinition<?, ?, ?> set,
        boolean labels,
        List<String> features,
        String prefix,
        Map<String, String> keys,
        String table,
        Optional<Age> maxAge,
        boolean laterEdits)
        implements Join {

    /** In microseconds, or in the units of a time that is an integer. */
    public record Age(long length, boolean isDuration) implements Serializable {}

    public static JoinSpec of(FeatureSetDefinition<?, ?, ?> set, boolean labels) {
        return new JoinSpec(set, labels, List.of(), "", Map.of(), set.table(), Optional.empty(), false);
    }

    @Override
    public Join features(String... names) {
        if (names.length == 0) {
            throw new IllegalArgumentException("features needs at least one name.");
        }
        return new JoinSpec(set, labels, List.of(names), prefix, keys, table, maxAge, laterEdits);
    }

    @Override
    public Join prefix(String text) {
        return new JoinSpec(set, labels, features, Objects.requireNonNull(text), keys, table, maxAge, laterEdits);
    }

    @Override
    public Join key(String keyColumn, String spineColumn) {
        Map<String, String> more = new LinkedHashMap<>(keys);
        more.put(Objects.requireNonNull(keyColumn), Objects.requireNonNull(spineColumn));
        return new JoinSpec(set, labels, features, prefix, more, table, maxAge, laterEdits);
    }

    @Override
    public Join table(String name) {
        return new JoinSpec(set, labels, features, prefix, keys, Objects.requireNonNull(name), maxAge, laterEdits);
    }

    @Override
    public Join maxAge(Duration age) {
        if (age.isNegative()) {
            throw new IllegalArgumentException("maxAge cannot be negative: " + age);
        }
        return with(new Age(TimeUnit.MICROSECONDS.convert(age), true));
    }

    @Override
    public Join maxAge(long age) {
        if (age < 0) {
            throw new IllegalArgumentException("maxAge cannot be negative: " + age);
        }
        return with(new Age(age, false));
    }

    private Join with(Age age) {
        return new JoinSpec(set, labels, features, prefix, keys, table, Optional.of(age), laterEdits);
    }

    @Override
    public Join withLaterEdits() {
        return new JoinSpec(set, labels, features, prefix, keys, table, maxAge, true);
    }

    public String name() {
        return set.rowType().getSimpleName();
    }
}
