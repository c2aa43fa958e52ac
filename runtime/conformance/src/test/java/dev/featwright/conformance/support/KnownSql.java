package dev.featwright.conformance.support;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.internal.sql.FixedSql;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds all the SQL that may run by looking through the class files, so that nothing has to be registered. */
final class KnownSql {

    static final List<FeatureSetDefinition<?, ?, ?>> DEFINITIONS = classesBeside(KnownSql.class, "FeatureSet").stream()
            .flatMap(type -> Stream.of(type.getDeclaredFields()))
            .filter(field -> field.getName().equals("DEFINITION"))
            .<FeatureSetDefinition<?, ?, ?>>map(KnownSql::definition)
            .toList();

    static final List<String> FIXED = classesBeside(FixedSql.class, "").stream()
            .filter(type -> type.isEnum() && FixedSql.class.isAssignableFrom(type))
            .flatMap(type -> Stream.of(type.getEnumConstants()))
            .map(constant -> ((FixedSql) constant).text())
            .toList();

    private KnownSql() {}

    private static FeatureSetDefinition<?, ?, ?> definition(Field field) {
        try {
            field.setAccessible(true);
            return (FeatureSetDefinition<?, ?, ?>) field.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Class<?>> classesBeside(Class<?> neighbour, String suffix) {
        try {
            Path home = Path.of(neighbour
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(home)) {
                return classesUnder(home, suffix);
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return classesUnder(jar.getPath("/"), suffix);
            }
        } catch (IOException | URISyntaxException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Class<?>> classesUnder(Path root, String suffix) throws IOException, ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                String path = root.relativize(file).toString();
                if (path.endsWith(suffix + ".class") && !path.contains("-")) {
                    String name = path.replaceFirst("\\.class$", "").replaceAll("[/\\\\]", ".");
                    classes.add(Class.forName(name, false, KnownSql.class.getClassLoader()));
                }
            }
        }
        return classes;
    }
}
