package dev.featwright.cli.internal.set;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.runtime.internal.GeneratedSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the generated class of a compiled record. */
record ClassSearch(ClassLoader loader, Set<Class<?>> registered) {

    Class<?> generatedFor(String name) {
        List<Class<?>> chosen = registered.stream()
                .filter(record -> name.equals(record.getSimpleName()) || name.equals(record.getCanonicalName()))
                .toList();
        Optional<Class<?>> record = chosen.size() == 1 ? Optional.of(chosen.get(0)) : nested(name);
        return record.isPresent() ? generatedFor(record.get()) : bySimpleName(name);
    }

    private Class<?> generatedFor(Class<?> record) {
        if (!record.isRecord()) {
            throw Refusal.usage(
                    record.getName() + " is not a record. Name the record that has @FeatureSet or @FactSet.");
        }
        return load(record.getClassLoader(), GeneratedSet.nameFor(record))
                .filter(generated -> NamedSet.definitionIn(generated).rowType() == record)
                .orElseThrow(() -> Refusal.failed("Nothing was generated for " + record.getName()
                        + ". It needs @FeatureSet or @FactSet. If it has one, the annotation processor did not run: "
                        + "put dev.featwright:featwright-processor on the compiler's processor path "
                        + "(annotationProcessorPaths in Maven), and compile again."));
    }

    private Class<?> bySimpleName(String name) {
        List<String> all = ClassPathSets.all();
        List<String> found =
                all.stream().filter(set -> simpleName(set).equals(name)).toList();
        if (found.size() == 1) {
            return load(loader, found.get(0)).orElseThrow();
        }
        if (found.size() > 1) {
            throw Refusal.usage("Several sets are named " + name + ". Name one: "
                    + found.stream().map(this::recordName).collect(Collectors.joining(", ")) + ".");
        }
        throw Refusal.usage("There is no set " + name + " on the class path. Name a record's class, or its .java file."
                + Spelling.choices(
                        "Sets", all.stream().map(ClassSearch::simpleName).toList()));
    }

    /** A nested record is written {@code Shop.Order}, and loaded as {@code Shop$Order}. */
    private Optional<Class<?>> nested(String name) {
        int dot = name.lastIndexOf('.');
        return load(loader, name)
                .or(() -> dot < 0 ? Optional.empty() : nested(name.substring(0, dot) + "$" + name.substring(dot + 1)));
    }

    private String recordName(String generated) {
        return NamedSet.definitionIn(load(loader, generated).orElseThrow())
                .rowType()
                .getCanonicalName();
    }

    private static String simpleName(String generated) {
        return generated.substring(generated.lastIndexOf('.') + 1, generated.length() - GeneratedSet.SUFFIX.length());
    }

    private static Optional<Class<?>> load(ClassLoader from, String name) {
        try {
            return Optional.of(Class.forName(name, false, from));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }
}
