package dev.featwright.testservers;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds installed programs. */
final class Programs {

    static final boolean RUN_AS_ROOT = "root".equals(System.getProperty("user.name"));

    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Programs() {}

    static Optional<Path> find(String name) {
        return findAll(name).findFirst();
    }

    /** Looks on PATH, then in the sbin directories, which Debian leaves off an ordinary user's PATH. */
    static Stream<Path> findAll(String name) {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return Stream.concat(
                        Arrays.stream(path.split(File.pathSeparator)),
                        Stream.of("/usr/local/sbin", "/usr/sbin", "/sbin"))
                .filter(directory -> !directory.isEmpty())
                .map(directory -> Path.of(directory, name).toAbsolutePath())
                .filter(program -> Files.isRegularFile(program) && Files.isExecutable(program));
    }
}
