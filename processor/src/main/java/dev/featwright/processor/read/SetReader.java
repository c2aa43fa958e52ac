package dev.featwright.processor.read;

import com.palantir.javapoet.ClassName;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.Roles;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.read.bodies.Hazard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Reads one {@code @FeatureSet} record. It reports every mistake in one pass, and gives a model only if there is none. */
public final class SetReader {

    private final Elements elements;
    private final Descriptions descriptions;
    private final Settings settings;
    private final Set<String> generated;
    private final Findings findings;

    /** {@code generated} names the classes that this compilation has already written. */
    public SetReader(ProcessingEnvironment environment, Settings settings, Set<String> generated, Findings findings) {
        this.elements = environment.getElementUtils();
        this.descriptions = new Descriptions(elements, environment.getSourceVersion());
        this.settings = settings;
        this.generated = generated;
        this.findings = findings;
    }

    public Optional<SetModel> read(TypeElement record) {
        TypeReader types = new TypeReader(elements, record, findings);
        if (!isUsableRecord(record, types) || !new AnnotationValues(findings).areSound(record)) {
            return Optional.empty();
        }
        FeatureSet declared = record.getAnnotation(FeatureSet.class);
        Function<String, Position> attribute = name -> Position.of(record).attribute(FeatureSet.class, name);
        NameRegister names = new NameRegister(settings.dialects(), findings);
        String table =
                declared.table().isEmpty() ? Names.snakeCase(record.getSimpleName()) + "_features" : declared.table();
        names.checkTable(table, record, attribute.apply("table"));

        Members members = Members.read(record, types, descriptions, names, findings);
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
        List<List<Field>> indexes = indexes(record, declared, new ColumnList(record, indexable, stored, findings));
        if (names.columns().isEmpty() && declared.key().length == 0) {
            findings.add(Problem.NO_COLUMNS, Position.of(record), record.getSimpleName());
        }

        Set<String> indexed =
                indexes.stream().flatMap(List::stream).map(Field::column).collect(Collectors.toSet());
        SetModel model = new SetModel(
                ClassName.get(record),
                TypeReader.enclosing(record)
                        .allMatch(type -> type.getModifiers().contains(Modifier.PUBLIC)),
                table,
                Optional.of(declared.source()).filter(source -> !source.isBlank()),
                members.inputs(),
                roles,
                members.features().stream()
                        .map(feature ->
                                feature.withFields(field -> indexed.contains(field.column()) ? field.bounded() : field))
                        .toList(),
                indexes);
        checkClassNames(record, model);
        names.checkMergeColumns(model, record);
        new InheritedFeatures(elements, findings).check(record);
        new LimitCheck(record, model, settings.dialects(), findings).run();
        model.source().ifPresent(new SourceCheck(record, model.inputs(), settings, findings)::run);
        settings.bodies().hazards(record).forEach(hazard -> findings.add(problemOf(hazard), hazard));
        return findings.hasErrors() || settings.dialects().isEmpty() ? Optional.empty() : Optional.of(model);
    }

    private static Problem problemOf(Hazard hazard) {
        return switch (hazard.kind()) {
            case CLOCK -> Problem.READS_CLOCK;
            case RANDOM -> Problem.READS_RANDOM;
            case RECURSION -> Problem.CALLS_ITSELF;
        };
    }

    private boolean isUsableRecord(TypeElement record, TypeReader types) {
        if (record.getKind() != ElementKind.RECORD) {
            findings.add(Problem.NOT_A_RECORD, Position.of(record), record.getSimpleName());
            return false;
        }
        if (!types.isVisible(record)) {
            findings.add(Problem.PRIVATE_RECORD, Position.of(record), record.getSimpleName());
        }
        if (!record.getTypeParameters().isEmpty()) {
            findings.add(Problem.GENERIC_RECORD, Position.of(record), record.getSimpleName());
        }
        return true;
    }

    private List<List<Field>> indexes(TypeElement record, FeatureSet declared, ColumnList columns) {
        List<List<Field>> indexes = new ArrayList<>();
        for (FeatureIndex index : declared.indexes()) {
            Position position =
                    Position.of(record).attribute(FeatureSet.class, "indexes").item(indexes.size());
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

    /** A class of ours from an earlier build is no clash: it is about to be replaced. */
    private void checkClassNames(TypeElement record, SetModel model) {
        SetModel.SUFFIXES.stream()
                .map(suffix -> model.generated(suffix).canonicalName())
                .filter(name -> {
                    TypeElement existing = elements.getTypeElement(name);
                    return generated.contains(name)
                            || (existing != null && existing.getAnnotation(dev.featwright.Generated.class) == null);
                })
                .findFirst()
                .ifPresent(
                        name -> findings.add(Problem.CLASS_CLASH, Position.of(record), record.getSimpleName(), name));
    }
}
