package dev.featwright.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.featwright.Merge;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One {@code @FeatureSet}, or one side of a {@link FactSetModel}.
 *
 * @param row the annotated record
 * @param description its Javadoc as plain text, or empty
 * @param inputs its components
 */
public record SetModel(
        ClassName row,
        boolean isPublic,
        String description,
        String table,
        Optional<String> source,
        List<Field> inputs,
        Roles roles,
        List<FeatureModel> features,
        List<List<Field>> indexes)
        implements Declaration {

    /** What follows the record's name in those of the generated classes. */
    public static final List<String> SUFFIXES =
            List.of("Features", "FeatureCompute", "FeatureSql", "FeatureDao", "FeatureSet");

    /** The logic that computed a row. */
    public static final Field STAMP = Field.hidden("_logic", Scalar.LONG, TypeName.LONG);

    static final int LONGEST_NAME_BYTES = 63;

    public List<Field> key() {
        return roles.key();
    }

    public boolean merges() {
        return !roles.eventId().isEmpty() || features.stream().anyMatch(feature -> feature.merge() != Merge.LAST);
    }

    private List<Field> featureFields() {
        return features.stream().flatMap(feature -> feature.fields().stream()).toList();
    }

    /** The columns that users see: the key, {@code eventTime}, {@code updatedAt} and the features. */
    public List<Field> columns() {
        return Stream.concat(roles.head().stream(), featureFields().stream()).toList();
    }

    /** Those, and then Featwright's own, in the order that the runtime expects. */
    public TableModel featureTable() {
        List<Field> columns = new ArrayList<>(columns());
        columns.add(STAMP);
        if (merges()) {
            Stream.of("_events", "_upserts")
                    .forEach(name -> columns.add(Field.hidden(name, Scalar.LONG, TypeName.LONG)));
            features.forEach(feature -> feature.fields()
                    .forEach(field -> state(feature, field)
                            .ifPresent(name ->
                                    columns.add(Field.hidden(name, Scalar.STRING, ClassName.get(String.class))))));
        }
        return new TableModel(columns, roles.identity(), indexes);
    }

    /** The record of events taken, and of the row that each went into. */
    public Optional<TableModel> eventsTable() {
        List<Field> columns = Stream.concat(roles.eventId().stream(), roles.identity().stream())
                .distinct()
                .toList();
        return roles.eventId().isEmpty()
                ? Optional.empty()
                : Optional.of(new TableModel(columns, roles.eventId(), List.of(roles.identity())));
    }

    /** The column for what a merge must remember beside the value: an exact sum and a count, or an event's id. */
    public Optional<String> state(FeatureModel feature, Field field) {
        boolean needed = switch (feature.merge()) {
            case MEAN -> true;
            case SUM -> field.type().isFloating();
            case FIRST, LAST -> !roles.eventId().isEmpty();
            case MIN, MAX -> false;
        };
        if (!needed) {
            return Optional.empty();
        }
        String name = "_merge_" + field.column();
        return Optional.of(
                name.getBytes(StandardCharsets.UTF_8).length <= LONGEST_NAME_BYTES
                        ? name
                        : name.substring(0, 20) + "_" + HexFormat.of().toHexDigits(name.hashCode()));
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
