package dev.featwright.processor.host;

import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * What generated code must allow for, beside the feature set itself.
 *
 * @param warnings the compiler's warnings that the user's declarations would cause in it
 * @param packageHas whether the record's package has a class of a simple name, which hides that of {@code java.lang}
 */
public record Surroundings(List<String> warnings, Predicate<String> packageHas) {

    public static Surroundings of(TypeElement record, Elements elements) {
        String name = elements.getPackageOf(record).getQualifiedName().toString();
        String prefix = name.isEmpty() ? "" : name + ".";
        return new Surroundings(
                InheritedWarnings.of(record, elements),
                simpleName -> elements.getTypeElement(prefix + simpleName) != null);
    }
}
