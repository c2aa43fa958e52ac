package dev.featwright.processor.read.host;

import dev.featwright.processor.model.Surroundings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/** Reports a runtime that is missing or does not fit, which would otherwise show as errors in generated code. */
public final class RuntimeCheck {

    private static final String DEFINITION = "dev.featwright.runtime.FeatureSetDefinition";

    /** The modules that generated code uses, each with one of its classes. */
    private static final List<Map.Entry<String, String>> MODULES = List.of(
            Map.entry("dev.featwright.runtime", DEFINITION),
            Map.entry("java.sql", "javax.sql.DataSource"),
            Map.entry("org.jdbi.v3.core", "org.jdbi.v3.core.Jdbi"),
            Map.entry("org.jspecify", "org.jspecify.annotations.Nullable"));

    private RuntimeCheck() {}

    /** Whether code may be generated for the record. If not, an error has been reported on it. */
    public static boolean passes(ProcessingEnvironment environment, TypeElement record) {
        Elements elements = environment.getElementUtils();
        Optional<String> error = missing(elements, record).or(() -> mismatch(elements));
        error.ifPresent(message -> environment.getMessager().printMessage(Diagnostic.Kind.ERROR, message, record));
        return error.isEmpty();
    }

    private static Optional<String> missing(Elements elements, TypeElement record) {
        ModuleElement module = elements.getModuleOf(record);
        if (module == null || module.isUnnamed()) {
            return MODULES.stream()
                    .map(Map.Entry::getValue)
                    .filter(name -> elements.getTypeElement(name) == null)
                    .findFirst()
                    .map(name -> "[MissingRuntime] The code generated for " + record.getSimpleName() + " needs " + name
                            + ", which is not on the class path. "
                            + "Add dev.featwright:featwright-runtime, with its dependencies, to the compile scope.");
        }
        List<String> unread = MODULES.stream()
                .filter(needed -> elements.getTypeElement(module, needed.getValue()) == null)
                .map(needed -> "requires " + needed.getKey() + ";")
                .toList();
        return unread.isEmpty()
                ? Optional.empty()
                : Optional.of("[MissingRuntime] The code generated for " + record.getSimpleName()
                        + " needs modules that " + module.getQualifiedName() + " does not read. "
                        + "Depend on dev.featwright:featwright-runtime, and add to module-info.java: "
                        + String.join(" ", unread));
    }

    private static Optional<String> mismatch(Elements elements) {
        Object found = Optional.ofNullable(elements.getTypeElement("dev.featwright.runtime.spi.Contract")).stream()
                .flatMap(contract -> ElementFilter.fieldsIn(contract.getEnclosedElements()).stream())
                .filter(field -> field.getSimpleName().contentEquals("NUMBER"))
                .findFirst()
                .map(VariableElement::getConstantValue)
                .orElse("none");
        return found.equals(Surroundings.CONTRACT)
                ? Optional.empty()
                : Optional.of("[RuntimeMismatch] featwright-processor writes code for contract " + Surroundings.CONTRACT
                        + ", and the contract of featwright-runtime is " + found
                        + ". Give both artifacts the same version.");
    }
}
