package dev.featwright.training.internal;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A join that may be made: which features it takes, by which key, and from which row.
 *
 * @param stored the features' columns in their tables
 * @param named the same columns, as the training set names them
 * @param spineKey the spine's column for each column of the set's key
 */
public record Choice(JoinSpec join, Schema stored, Schema named, List<String> spineKey, AsOf asOf) {

    /** Refuses a join that could let the future in, or that names what the set lacks. */
    public static Choice of(JoinSpec join) {
        AsOf asOf = AsOf.of(join);
        List<Integer> features = join.features().isEmpty() ? allFeatures(join) : namedFeatures(join);
        Schema stored = join.set().features().select(features);
        List<Column> named = IntStream.range(0, features.size())
                .mapToObj(at -> stored.column(at).named(join.prefix() + fullName(join, features.get(at))))
                .toList();
        return new Choice(join, stored, new Schema(named), spineKey(join), asOf);
    }

    private static List<Integer> allFeatures(JoinSpec join) {
        List<Integer> features = IntStream.range(0, join.set().formulas().size())
                .filter(feature -> join.set().isLabel(feature) == join.labels())
                .boxed()
                .toList();
        Refusals.refuseIf(
                features.isEmpty() && join.labels(),
                join.name() + " has no labels. They are the features of a @FactSet whose directions include FORWARD.");
        Refusals.refuseIf(
                features.isEmpty(), join.name() + " has no feature that could be an input. FORWARD ones are labels.");
        return features;
    }

    private static List<Integer> namedFeatures(JoinSpec join) {
        List<String> columns = join.set().features().names();
        List<String> fullNames = IntStream.range(0, columns.size())
                .mapToObj(feature -> fullName(join, feature))
                .toList();
        List<Integer> features = new ArrayList<>();
        for (String name : join.features()) {
            int exact = Math.max(columns.indexOf(name), fullNames.indexOf(name));
            int feature = exact >= 0 ? exact : Refusals.position(name, fullNames, "The join of " + join.name(), "");
            Refusals.refuseIf(
                    join.set().isLabel(feature) && !join.labels(),
                    fullNames.get(feature) + " looks FORWARD, so as an input it would let the future in. "
                            + "Join it as a label, with Join.labelsOf.");
            Refusals.refuseIf(
                    !join.set().isLabel(feature) && join.labels(),
                    fullNames.get(feature) + " is no label, as it does not look FORWARD. Join it with Join.of.");
            features.add(feature);
        }
        return features;
    }

    private static String fullName(JoinSpec join, int feature) {
        return join.set()
                .aggregation()
                .map(facts -> facts.featureName(feature))
                .orElse(join.set().formulas().get(feature).column().name());
    }

    private static List<String> spineKey(JoinSpec join) {
        List<String> key = join.set().key().names();
        List<String> inSpine = new ArrayList<>(key);
        join.keys()
                .forEach((column, other) ->
                        inSpine.set(Refusals.position(column, key, "The key of " + join.name(), ""), other));
        return List.copyOf(inSpine);
    }
}
