package dev.featwright.processor.read.host;

import dev.featwright.processor.model.Surroundings;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Reads what a record's package and declarations mean for the code beside it. */
public final class SurroundingsReader {

    private SurroundingsReader() {}

    public static Surroundings read(TypeElement record, Elements elements) {
        String name = elements.getPackageOf(record).getQualifiedName().toString();
        String prefix = name.isEmpty() ? "" : name + ".";
        return new Surroundings(
                InheritedWarnings.of(record, elements),
                simpleName -> elements.getTypeElement(prefix + simpleName) != null);
    }
}
