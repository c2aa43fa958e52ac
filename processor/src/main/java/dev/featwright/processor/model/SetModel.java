package dev.featwright.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One {@code @FeatureSet}.
 *
 * @param row the annotated record
 * @param inputs its components
 */
public record SetModel(
        ClassName row,
        boolean isPublic,
        String table,
        Optional<String> source,
        List<Field> inputs,
        List<Field> key,
        List<FeatureModel> features,
        List<List<Field>> indexes) {

    /** What follows the record's name in those of the generated classes. */
    public static final List<String> SUFFIXES =
            List.of("Features", "FeatureCompute", "FeatureSql", "FeatureDao", "FeatureSet");

    public List<Field> featureFields() {
        return features.stream().flatMap(feature -> feature.fields().stream()).toList();
    }

    /** The table's columns: the key, and then the features. */
    public List<Field> columns() {
        return Stream.concat(key.stream(), featureFields().stream()).toList();
    }

    /** In order of first use. */
    public List<Collaborator> collaborators() {
        return features.stream()
                .flatMap(feature -> feature.collaborators().stream())
                .distinct()
                .toList();
    }

    public ClassName generated(String suffix) {
        return ClassName.get(row.packageName(), row.simpleName() + suffix);
    }
}
