package dev.featwright.cli.internal.set;

import dev.featwright.runtime.internal.GeneratedSet;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists the sets in folders and jars by their generated classes. There is no index, so this reads every entry's name. */
final class ClassPathSets {

    private static final String SET = GeneratedSet.SUFFIX + ".class";
    private static final String DAO = "FeatureDao.class";

    /** A class path of "." may be a home folder. */
    private static final int MOST_FILES = 200_000;

    private ClassPathSets() {}

    /** The names of the generated classes on the JVM's class path. */
    static List<String> all() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .flatMap(entry -> in(Path.of(entry)).stream())
                .distinct()
                .toList();
    }

    static List<String> in(Path folderOrJar) {
        Set<String> entries = entries(folderOrJar);
        return entries.stream()
                .filter(entry -> entry.endsWith(SET) && entries.contains(entry.replace(SET, DAO)))
                .map(entry -> entry.replaceFirst("\\.class$", "").replace('/', '.'))
                .sorted()
                .toList();
    }

    private static Set<String> entries(Path folderOrJar) {
        try {
            if (Files.isDirectory(folderOrJar)) {
                try (Stream<Path> files = Files.walk(folderOrJar)) {
                    return generated(files.limit(MOST_FILES)
                            .map(file -> folderOrJar.relativize(file).toString().replace(File.separatorChar, '/')));
                }
            }
            try (ZipFile jar = new ZipFile(folderOrJar.toFile())) {
                return generated(jar.stream().map(ZipEntry::getName));
            }
        } catch (IOException | UncheckedIOException passedOverByTheJvmToo) {
            return Set.of();
        }
    }

    private static Set<String> generated(Stream<String> entries) {
        return entries.filter(entry -> entry.endsWith(SET) || entry.endsWith(DAO))
                .collect(Collectors.toSet());
    }
}
