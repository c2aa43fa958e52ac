package dev.featwright.cli.internal.set;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A .java file, compiled with the processor into a temporary folder. Closing it deletes that. */
final class CompiledFile implements AutoCloseable {

    private final Path file;
    private final Path classes;
    private final URLClassLoader loader;

    CompiledFile(Path file, ClassLoader parent) throws IOException {
        this.file = file;
        this.classes = Files.createTempDirectory("featwright-classes").toRealPath();
        this.loader = new FreshClasses(classes, parent);
    }

    /** Gives the class that was generated for each set in the file. */
    List<Class<?>> compile(Consumer<String> warnings) throws IOException, ClassNotFoundException {
        Optional<CachedClasses> cached = CachedClasses.of(file);
        if (cached.isEmpty() || !cached.get().copyTo(classes)) {
            Compilation compilation = new Compilation(file, classes);
            String messages = compilation.run();
            if (!messages.isEmpty()) {
                warnings.accept(messages);
            } else if (cached.isPresent()) {
                cached.get().keep(classes, compilation.sources());
            }
        }
        List<Class<?>> generated = new ArrayList<>();
        for (String name : ClassPathSets.in(classes)) {
            generated.add(loader.loadClass(name));
        }
        return generated;
    }

    @Override
    public void close() throws IOException {
        loader.close();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path each : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(each);
            }
        }
    }
}
