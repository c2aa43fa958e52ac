package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Operations on whole directories. */
final class Directories {

    private Directories() {}

    static void copy(Path from, Path to) throws IOException {
        for (Path path : walk(from, Comparator.naturalOrder())) {
            Files.copy(path, to.resolve(from.relativize(path)));
        }
    }

    static void delete(Path directory) throws IOException {
        for (Path path : walk(directory, Comparator.reverseOrder())) {
            Files.deleteIfExists(path);
        }
    }

    static void setOwner(Path directory, UserPrincipal owner) throws IOException {
        for (Path path : walk(directory, Comparator.reverseOrder())) {
            Files.setOwner(path, owner);
        }
    }

    private static List<Path> walk(Path directory, Comparator<Path> order) throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.sorted(order).toList();
        }
    }
}
