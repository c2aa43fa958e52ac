package dev.featwright.cli.internal.set;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What an earlier command compiled from a .java file, since compiling is most of a small run. The launcher names the cache
 * in a property, and only while the class path is its own.
 *
 * @param entry a folder whose name is a digest of the file, the sources beside it and the JDK
 */
record CachedClasses(Path file, Path entry) {

    static Optional<CachedClasses> of(Path source) throws IOException {
        String cache = System.getProperty("featwright.cache");
        Path file = source.toAbsolutePath().normalize();
        return cache == null ? Optional.empty() : Optional.of(new CachedClasses(file, Path.of(cache, digest(file))));
    }

    /** Says whether there were any. A command runs on a copy, since a new build empties the cache. */
    boolean copyTo(Path classes) throws IOException {
        if (!Files.isDirectory(entry)) {
            return false;
        }
        copy(entry, classes);
        return true;
    }

    /** Keeps them, unless they come from sources that the digest does not cover, or that were edited meanwhile. */
    void keep(Path classes, List<Path> sources) throws IOException {
        if (sourcesBeside(file).containsAll(sources) && entry.endsWith(digest(file))) {
            // Only its owner can enter a temporary folder, and the sources may be as private.
            Path draft = Files.createTempDirectory(Files.createDirectories(entry.getParent()), "draft");
            copy(classes, draft);
            // It fails if another command was first, and nothing is lost then.
            draft.toFile().renameTo(entry.toFile());
        }
    }

    private static String digest(Path file) throws IOException {
        StringBuilder inputs = new StringBuilder(Runtime.version() + "\0" + file);
        for (Path source : sourcesBeside(file)) {
            inputs.append("\0" + source + "\0" + Files.readString(source, StandardCharsets.ISO_8859_1));
        }
        return UUID.nameUUIDFromBytes(inputs.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** The sources in its folder, itself among them. */
    private static List<Path> sourcesBeside(Path file) throws IOException {
        try (Stream<Path> files = Files.list(Objects.requireNonNull(file.getParent()))) {
            return files.filter(each ->
                            each.toString().endsWith(".java") && Files.isRegularFile(each) && Files.isReadable(each))
                    .sorted()
                    .toList();
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path each :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                Path copy = to.resolve(from.relativize(each));
                Files.createDirectories(copy.getParent());
                Files.copy(each, copy);
            }
        }
    }
}
