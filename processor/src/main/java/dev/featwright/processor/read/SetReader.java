package dev.featwright.processor.read;

import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.Roles;
import dev.featwright.processor.model.SetModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Reads one {@code @FeatureSet} record. Its model is sound only if it has reported no error. */
record SetReader(RecordReader reader, TypeElement record, Findings findings) {

    SetModel read() {
        FeatureSet declared = record.getAnnotation(FeatureSet.class);
        NameRegister names = reader.names;
        String table = reader.table(declared.table());
        names.checkTable(table, record, reader.attribute("table"));

        Members members = Members.read(record, reader.types, reader.descriptions, names, findings);
        Roles roles = new RolesReader(record, members, findings).read();
        List<Field> stored = Stream.concat(
                        roles.head().stream(),
                        members.features().stream().flatMap(feature -> feature.fields().stream()))
                .toList();
        // With a misspelt key, an index on the column that was meant is no second mistake.
        List<String> indexable = members.inputNames().containsAll(List.of(declared.key()))
                ? names.columns()
                : Stream.concat(names.columns().stream(), members.inputNames().stream())
                        .distinct()
                        .toList();
        List<List<Field>> indexes = indexes(declared, new ColumnList(record, indexable, stored, findings));
        if (names.columns().isEmpty() && declared.key().length == 0) {
            findings.add(Problem.NO_COLUMNS, Position.of(record), record.getSimpleName());
        }

        Set<String> indexed =
                indexes.stream().flatMap(List::stream).map(Field::column).collect(Collectors.toSet());
        SetModel model = reader.model(
                table,
                declared.source(),
                members.inputs(),
                roles,
                members.features().stream()
                        .map(feature ->
                                feature.withFields(field -> indexed.contains(field.column()) ? field.bounded() : field))
                        .toList(),
                indexes);
        names.checkMergeColumns(model, record);
        reader.check(model);
        reader.checkMigrations(model);
        return model;
    }

    private List<List<Field>> indexes(FeatureSet declared, ColumnList columns) {
        List<List<Field>> indexes = new ArrayList<>();
        for (FeatureIndex index : declared.indexes()) {
            Position position = reader.attribute("indexes").item(indexes.size());
            if (index.value().length == 0) {
                findings.add(Problem.EMPTY_INDEX, position, record.getSimpleName());
            }
            indexes.add(columns.resolve(
                    "An index",
                    index.value(),
                    position.nested("value"),
                    Problem.UNKNOWN_INDEX_COLUMN,
                    field -> field.type().isArray() ? Optional.of(Problem.UNINDEXABLE_COLUMN) : Optional.empty()));
        }
        return indexes;
    }
}
