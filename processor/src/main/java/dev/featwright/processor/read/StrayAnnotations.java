package dev.featwright.processor.read;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.ElementKind;

/** Finds a {@code @Feature} outside a feature set, which would otherwise be ignored in silence. */
public final class StrayAnnotations {

    private StrayAnnotations() {}

    public static Findings find(RoundEnvironment round) {
        Findings findings = new Findings();
        // A component's annotation shows on its accessor too, which has no position of its own.
        Set<String> reported = new HashSet<>();
        round.getElementsAnnotatedWith(Feature.class).stream()
                .sorted(Comparator.comparing(element -> element.getKind() != ElementKind.RECORD_COMPONENT))
                .filter(element -> Member.owner(element).getAnnotation(FeatureSet.class) == null)
                .filter(element -> reported.add(Member.owner(element) + "#" + element.getSimpleName()))
                .forEach(element -> findings.add(
                        Problem.STRAY_FEATURE,
                        Position.of(element),
                        element.getSimpleName() + (element.getKind() == ElementKind.METHOD ? "()" : ""),
                        Member.owner(element).getSimpleName()));
        return findings;
    }
}
