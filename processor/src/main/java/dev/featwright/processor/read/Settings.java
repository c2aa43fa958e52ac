package dev.featwright.processor.read;

import dev.featwright.processor.model.Dialect;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic;

/** The processor's {@code -A} options. */
public record Settings(Set<Dialect> dialects) {

    private static final String DIALECTS = "featwright.dialects";

    public static final Set<String> OPTIONS = Set.of(DIALECTS);

    public static Settings read(ProcessingEnvironment environment) {
        List<String> known = Stream.of(Dialect.values()).map(Dialect::option).toList();
        String named = environment.getOptions().get(DIALECTS);
        Set<Dialect> dialects = EnumSet.noneOf(Dialect.class);
        for (String name : named == null ? known : List.of(named.split(",", -1))) {
            String option = name.strip().toLowerCase(Locale.ROOT);
            if (known.contains(option)) {
                dialects.add(Dialect.valueOf(option.toUpperCase(Locale.ROOT)));
            } else {
                String message =
                        Problem.UNKNOWN_DIALECT.format(name, Names.suggest(name, known), String.join(", ", known));
                environment.getMessager().printMessage(Diagnostic.Kind.ERROR, message);
            }
        }
        return new Settings(dialects);
    }
}
