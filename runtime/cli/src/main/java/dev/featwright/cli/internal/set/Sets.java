package dev.featwright.cli.internal.set;

import dev.featwright.cli.internal.Application;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.place.Format;
import dev.featwright.runtime.internal.GeneratedSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds sets: by a record's class name, by its simple name where that is unique, or in a .java file. */
public final class Sets {

    private static final Pattern JAVA_FILE = Pattern.compile("(.+\\.java)(?:#(\\w+))?");

    private final Application application;
    private final Consumer<String> warnings;
    private final ClassLoader loader =
            Objects.requireNonNullElse(Thread.currentThread().getContextClassLoader(), Sets.class.getClassLoader());
    private final List<CompiledFile> compiled = new ArrayList<>();

    public Sets(Application application, Consumer<String> warnings) {
        this.application = application;
        this.warnings = warnings;
    }

    public List<NamedSet> named(List<String> names) {
        return names.stream()
                .flatMap(name -> generatedFor(name).stream())
                .distinct()
                .map(this::load)
                .toList();
    }

    public NamedSet one(String name) {
        List<NamedSet> sets = named(List.of(name));
        if (sets.size() > 1) {
            throw Refusal.usage(name + " has several sets. Name one: "
                    + sets.stream().map(set -> name + "#" + set.name()).collect(Collectors.joining(", ")) + ".");
        }
        return sets.get(0);
    }

    /** Deletes what was compiled. */
    public synchronized void close() {
        for (CompiledFile file : compiled) {
            try {
                file.close();
            } catch (IOException e) {
                warnings.accept("Could not delete a temporary file: " + e);
            }
        }
        compiled.clear();
    }

    private NamedSet load(Class<?> generated) {
        Class<?> record = NamedSet.definitionIn(generated).rowType();
        for (Class<?> registered : application.sets().keySet()) {
            // A copy that was compiled from a file would run without the application's options.
            if (registered != record && registered.getName().equals(record.getName())) {
                throw Refusal.usage("The application sets up " + record.getSimpleName()
                        + ". Name it by its class, and not by its .java file.");
            }
        }
        return new NamedSet(generated, application.sets().get(record));
    }

    private List<Class<?>> generatedFor(String name) {
        Matcher file = JAVA_FILE.matcher(name);
        if (file.matches()) {
            return inFile(Path.of(file.group(1)), file.group(2));
        }
        if (Format.of(name).isPresent() && new File(name).exists()) {
            throw Refusal.usage(name + " is a data file, and stands where a set is expected. --from takes one file, "
                    + "or a folder with a pattern as --matching.");
        }
        return List.of(new ClassSearch(loader, application.sets().keySet()).generatedFor(name));
    }

    private List<Class<?>> inFile(Path file, @Nullable String record) {
        if (!Files.isRegularFile(file)) {
            throw Refusal.usage("There is no file " + file + ".");
        }
        List<Class<?>> generated = compile(file).stream()
                .filter(type -> record == null || type.getSimpleName().equals(record + GeneratedSet.SUFFIX))
                .toList();
        if (generated.isEmpty()) {
            throw Refusal.usage(
                    file + " has no record " + (record == null ? "" : record + " ") + "with @FeatureSet or @FactSet.");
        }
        return generated;
    }

    private List<Class<?>> compile(Path file) {
        try {
            CompiledFile result = new CompiledFile(file, loader);
            synchronized (this) {
                compiled.add(result);
            }
            return result.compile(warnings);
        } catch (IOException | ClassNotFoundException e) {
            throw Refusal.failed("Could not compile " + file + ": " + e, e);
        }
    }
}
