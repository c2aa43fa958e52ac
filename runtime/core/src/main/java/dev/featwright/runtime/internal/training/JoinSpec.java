package dev.featwright.runtime.internal.training;

import dev.featwright.runtime.FeatureSetDefinition;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
        boolean laterEdits) {

    /** In microseconds, or in the units of a time that is an integer. */
    public record Age(long length, boolean isDuration) implements Serializable {}

    public static JoinSpec of(FeatureSetDefinition<?, ?, ?> set, boolean labels) {
        return new JoinSpec(set, labels, List.of(), "", Map.of(), set.table(), Optional.empty(), false);
    }

    public JoinSpec withFeatures(List<String> names) {
        return new JoinSpec(set, labels, names, prefix, keys, table, maxAge, laterEdits);
    }

    public JoinSpec withPrefix(String text) {
        return new JoinSpec(set, labels, features, text, keys, table, maxAge, laterEdits);
    }

    public JoinSpec withKey(String keyColumn, String spineColumn) {
        Map<String, String> more = new LinkedHashMap<>(keys);
        more.put(keyColumn, spineColumn);
        return new JoinSpec(set, labels, features, prefix, more, table, maxAge, laterEdits);
    }

    public JoinSpec withTable(String name) {
        return new JoinSpec(set, labels, features, prefix, keys, name, maxAge, laterEdits);
    }

    public JoinSpec withMaxAge(Age age) {
        return new JoinSpec(set, labels, features, prefix, keys, table, Optional.of(age), laterEdits);
    }

    public JoinSpec withLaterEdits() {
        return new JoinSpec(set, labels, features, prefix, keys, table, maxAge, true);
    }

    public String name() {
        return set.rowType().getSimpleName();
    }
}
