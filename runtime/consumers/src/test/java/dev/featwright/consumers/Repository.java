package dev.featwright.consumers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * A local Maven repository under {@code target}. Its folders of other groups are links into the developer's own, so that
 * nothing is fetched twice and nothing of Featwright's comes from there or lands there.
 */
record Repository(Path folder) {

    private static Repository packaged;

    /** One that holds nothing of Featwright's. */
    static Repository empty(String name) throws IOException {
        Path folder = Path.of("target", name).toAbsolutePath();
        Path own = Path.of(System.getProperty("maven.repository"));
        link(own, folder, "dev");
        link(Files.createDirectories(own.resolve("dev")), folder.resolve("dev"), "featwright");
        try (Stream<Path> earlier = Files.walk(Files.createDirectories(folder.resolve("dev/featwright")))) {
            for (Path path : earlier.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        return new Repository(folder);
    }

    /** One that holds the jars just packaged. */
    static synchronized Repository packaged() throws IOException {
        if (packaged == null) {
            Repository filled = empty("packaged-repository");
            filled.addPom("", "pom.xml");
            filled.addPom("runtime/bom", "pom.xml");
            filled.addJar("annotations", "pom.xml");
            filled.addJar("runtime/core", "pom.xml");
            filled.addJar("runtime/expressions", "pom.xml");
            filled.addJar("runtime/facts", "pom.xml");
            filled.addJar("processor", "target/reduced-pom.xml");
            packaged = filled;
        }
        return packaged;
    }

    /** Points Maven or Gradle here. */
    String option() {
        return "-Dmaven.repo.local=" + folder;
    }

    /** Where a file of a module belongs, by the end of its name: {@code .jar}, {@code -sources.jar}. */
    Path file(String module, String ending) {
        String artifact = Checkout.pom(module).artifact();
        return folder.resolve(
                Path.of("dev/featwright", artifact, Checkout.VERSION, artifact + "-" + Checkout.VERSION + ending));
    }

    private static void link(Path from, Path into, String except) throws IOException {
        Files.createDirectories(into);
        try (Stream<Path> groups = Files.list(from)) {
            for (Path group : groups.filter(path -> !path.endsWith(except)).toList()) {
                Path link = into.resolve(group.getFileName());
                if (Files.notExists(link, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createSymbolicLink(link, group);
                }
            }
        }
    }

    private void addJar(String module, String pom) throws IOException {
        addPom(module, pom);
        Files.copy(Checkout.jar(module), file(module, ".jar"));
    }

    private void addPom(String module, String pom) throws IOException {
        Path copy = file(module, ".pom");
        Files.createDirectories(copy.getParent());
        Files.copy(Checkout.ROOT.resolve(module).resolve(pom), copy);
    }
}
