package dev.featwright.processor.read;

import dev.featwright.Feature;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reports a {@code @Feature} that a record only inherits, since its logic would lie outside the record. */
record InheritedFeatures(Elements elements, Findings findings) {

    void check(TypeElement record) {
        List<ExecutableElement> own = ElementFilter.methodsIn(record.getEnclosedElements());
        interfaces(record)
                .distinct()
                .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
                .filter(method -> method.getAnnotation(Feature.class) != null)
                .filter(method -> own.stream()
                        .noneMatch(mine ->
                                mine.getAnnotation(Feature.class) != null && elements.overrides(mine, method, record)))
                .forEach(method -> findings.add(
                        Problem.INHERITED_FEATURE,
                        Position.of(record),
                        record.getSimpleName(),
                        method.getSimpleName() + "()",
                        Member.owner(method).getSimpleName()));
    }

    static Stream<TypeElement> interfaces(TypeElement type) {
        return type.getInterfaces().stream()
                .filter(parent -> parent.getKind() == TypeKind.DECLARED)
                .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
                .flatMap(parent -> Stream.concat(Stream.of(parent), interfaces(parent)));
    }
}
