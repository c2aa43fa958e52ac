package dev.featwright.consumers;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds JDKs in the folder that the property {@code jdks} names. */
final class Jdks {

    private Jdks() {}

    /** Skips the test where there is none of this release. */
    static Path home(int release) throws IOException {
        if (Runtime.version().feature() == release) {
            return Path.of(System.getProperty("java.home"));
        }
        Path root = Path.of(System.getProperty("jdks", "/usr/lib/jvm"));
        try (Stream<Path> homes = Files.isDirectory(root) ? Files.list(root) : Stream.empty()) {
            for (Path home : homes.sorted().toList()) {
                if (Files.isExecutable(home.resolve("bin/javac"))
                        && Files.exists(home.resolve("release"))
                        && Files.readString(home.resolve("release")).contains("JAVA_VERSION=\"" + release)) {
                    return home;
                }
            }
        }
        return abort("No JDK " + release + " in " + root + ". Name a folder of JDKs with -Djdks.");
    }
}
