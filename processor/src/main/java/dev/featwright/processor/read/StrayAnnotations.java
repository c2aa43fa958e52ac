package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.util.ElementFilter;

/** Finds a {@code @Feature} outside a feature set, which would otherwise be ignored in silence. */
public final class StrayAnnotations {

    private StrayAnnotations() {}

    public static Findings find(RoundEnvironment round) {
        Findings findings = new Findings();
        // A component's annotation shows on its accessor too, which has no position of its own.
        Set<String> reported = new HashSet<>();
        // A set that implements the interface says what to do about it.
        Set<Element> implemented = ElementFilter.typesIn(round.getElementsAnnotatedWith(FeatureSet.class)).stream()
                .flatMap(InheritedFeatures::interfaces)
                .collect(Collectors.toSet());
        round.getElementsAnnotatedWith(Feature.class).stream()
                .filter(element -> !implemented.contains(Member.owner(element)))
                .sorted(Comparator.comparing(element -> element.getKind() != ElementKind.RECORD_COMPONENT))
                .filter(element -> Member.owner(element).getAnnotation(FeatureSet.class) == null)
                .filter(element -> reported.add(Member.owner(element) + "#" + element.getSimpleName()))
                .forEach(element -> findings.add(
                        Problem.STRAY_FEATURE,
                        Position.of(element),
                        element.getSimpleName() + (element.getKind() == ElementKind.METHOD ? "()" : ""),
                        Member.owner(element).getSimpleName()));
        // A plain record's components may be sized, for a feature that returns it.
        ElementFilter.methodsIn(round.getElementsAnnotatedWith(FeatureColumn.class)).stream()
                .filter(method -> method.getAnnotation(Feature.class) == null)
                .filter(method -> Member.owner(method).getKind() != ElementKind.RECORD)
                .forEach(method ->
                        findings.add(Problem.STRAY_COLUMN, Position.of(method), method.getSimpleName() + "()"));
        return findings;
    }
}
