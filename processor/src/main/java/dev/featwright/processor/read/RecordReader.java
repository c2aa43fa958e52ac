package dev.featwright.processor.read;

import com.palantir.javapoet.ClassName;
import dev.featwright.processor.model.Declaration;
import dev.featwright.processor.model.FeatureModel;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.Roles;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.read.bodies.Hazard;
import dev.featwright.processor.read.marks.Marks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * Reads one record that is a set of either kind, and holds what the two readings share. It reports every mistake in one
 * pass, and gives a model only if there is none.
 */
public final class RecordReader {

    final TypeReader types;
    final Descriptions descriptions;
    final NameRegister names;

    private final TypeElement record;
    private final Elements elements;
    private final Settings settings;
    private final Set<String> generated;
    private final Findings findings;

    /** {@code generated} names the classes that this compilation has already written. */
    public RecordReader(
            TypeElement record,
            ProcessingEnvironment environment,
            Settings settings,
            Set<String> generated,
            Findings findings) {
        this.record = record;
        this.elements = environment.getElementUtils();
        this.settings = settings;
        this.generated = generated;
        this.findings = findings;
        this.types = new TypeReader(elements, record, findings);
        this.descriptions = new Descriptions(elements, environment.getSourceVersion());
        this.names = new NameRegister(settings.dialects(), findings);
    }

    public Optional<Declaration> read() {
        if (!isUsableRecord() || !new AnnotationValues(findings).areSound(record)) {
            return Optional.empty();
        }
        Optional<Declaration> model = switch (Marks.of(record)) {
            case FEATURES -> Optional.of(new SetReader(this, record, findings).read());
            case FACTS -> new FactSetReader(this, record, findings).read().map(Declaration.class::cast);
        };
        return findings.hasErrors() || settings.dialects().isEmpty() ? Optional.empty() : model;
    }

    /** An attribute of the record's own annotation. */
    Position attribute(String name) {
        return Position.of(record).attribute(Marks.of(record).onRecord(), name);
    }

    String table(String declared) {
        return declared.isEmpty() ? Names.snakeCase(record.getSimpleName()) + "_features" : declared;
    }

    SetModel model(
            String table,
            String source,
            List<Field> inputs,
            Roles roles,
            List<FeatureModel> features,
            List<List<Field>> indexes) {
        boolean isPublic = TypeReader.enclosing(record)
                .allMatch(type -> type.getModifiers().contains(Modifier.PUBLIC));
        Optional<String> given = Optional.of(source).filter(text -> !text.isBlank());
        return new SetModel(
                ClassName.get(record),
                isPublic,
                descriptions.of(record),
                table,
                given,
                inputs,
                roles,
                features,
                indexes);
    }

    /** The checks that need all of a model: of its class names, its table's size, its source and its methods. */
    void check(SetModel model) {
        checkClassNames(model);
        new InheritedFeatures(elements, findings).check(record);
        new LimitCheck(record, model, settings.dialects(), findings).run();
        model.source().ifPresent(new SourceCheck(record, model.inputs(), settings, findings)::run);
        settings.bodies().hazards(record).forEach(hazard -> findings.add(problemOf(hazard), hazard));
    }

    void checkMigrations(SetModel model) {
        new MigrationCheck(record, model, settings, findings).run();
    }

    private static Problem problemOf(Hazard hazard) {
        return switch (hazard.kind()) {
            case CLOCK -> Problem.READS_CLOCK;
            case RANDOM -> Problem.READS_RANDOM;
            case RECURSION -> Problem.CALLS_ITSELF;
        };
    }

    private boolean isUsableRecord() {
        if (record.getKind() != ElementKind.RECORD) {
            findings.add(
                    Problem.NOT_A_RECORD,
                    Position.of(record),
                    record.getSimpleName(),
                    Marks.of(record).onRecord().getSimpleName());
            return false;
        }
        if (Marks.FACTS.isOnRecord(record) && Marks.FEATURES.isOnRecord(record)) {
            findings.add(Problem.TWO_SETS, Position.of(record), record.getSimpleName());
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

    /** A class of ours from an earlier build is no clash: it is about to be replaced. */
    private void checkClassNames(SetModel model) {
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
