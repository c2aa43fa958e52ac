package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import java.lang.annotation.Annotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * A record component or a method, as something that has a type and annotations.
 *
 * @param accessor a component's, where the compiler shows it
 * @param label how messages name it
 * @param position where messages point
 */
record Member(Element element, Optional<ExecutableElement> accessor, TypeMirror type, String label, Position position) {

    static Member of(ExecutableElement method) {
        return new Member(
                method, Optional.empty(), method.getReturnType(), method.getSimpleName() + "()", Position.of(method));
    }

    /** Accessors are found by name, since Eclipse's compiler may not link them to their components. */
    static List<Member> componentsOf(TypeElement record) {
        Map<String, ExecutableElement> accessors = new HashMap<>();
        for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
            if (method.getParameters().isEmpty()) {
                accessors.put(method.getSimpleName().toString(), method);
            }
        }
        return record.getRecordComponents().stream()
                .map(component -> new Member(
                        component,
                        Optional.ofNullable(
                                accessors.get(component.getSimpleName().toString())),
                        component.asType(),
                        component.getSimpleName().toString(),
                        Position.of(component)))
                .toList();
    }

    /** A record's methods, but for the accessors of its components. */
    static List<ExecutableElement> otherMethodsOf(TypeElement record) {
        Set<ExecutableElement> accessors = componentsOf(record).stream()
                .flatMap(component -> component.accessor.stream())
                .collect(Collectors.toSet());
        return ElementFilter.methodsIn(record.getEnclosedElements()).stream()
                .filter(method -> !accessors.contains(method))
                .toList();
    }

    /** The type that declares a member. */
    static Element owner(Element member) {
        return Objects.requireNonNull(member.getEnclosingElement());
    }

    String name() {
        return element.getSimpleName().toString();
    }

    /** A component of another record, reported at the feature that returns it. */
    Member within(Member feature) {
        return new Member(element, accessor, type, feature.label + "." + label, feature.position);
    }

    /** This member, and the components of the one-component records that wrap its value, from the outside in. */
    Stream<Member> layers() {
        return Stream.iterate(Optional.of(this), Optional::isPresent, layer -> layer.flatMap(Member::wrapped))
                .limit(TypeReader.DEEPEST_WRAPPING + 1L)
                .flatMap(Optional::stream);
    }

    private Optional<Member> wrapped() {
        return TypeReader.plainRecord(TypeReader.contentOfOptional(type).orElse(type))
                .filter(record -> record.getRecordComponents().size() == 1)
                .map(record -> componentsOf(record).get(0).within(this));
    }

    Member at(Position narrower) {
        return new Member(element, accessor, type, label, narrower);
    }

    /** Where its column is named. */
    Position namePosition() {
        boolean byColumn = annotation(FeatureColumn.class)
                .filter(column -> !column.name().isEmpty())
                .isPresent();
        boolean byFeature = annotation(Feature.class)
                .filter(feature -> !feature.name().isEmpty())
                .isPresent();
        return byColumn || byFeature
                ? position.attribute(byFeature ? Feature.class : FeatureColumn.class, "name")
                : position;
    }

    <A extends Annotation> Optional<A> annotation(Class<A> annotationType) {
        return Optional.ofNullable(element.getAnnotation(annotationType))
                .or(() -> accessor.map(method -> method.getAnnotation(annotationType)));
    }

    /** Any library's annotation of that name counts. */
    boolean isMarkedNullable() {
        return Stream.of(element, type)
                .flatMap(annotated -> annotated.getAnnotationMirrors().stream())
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }
}
