package dev.featwright.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Starts JVMs. Most of a short one's work is to load classes, so later ones can map those that the first has loaded. */
record ClassArchive(Path folder) {

    /** An archive takes only jars, which must come first. */
    private static final List<String> CLASS_PATH = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .sorted(Comparator.comparing(entry -> !entry.endsWith(".jar")))
            .toList();

    /** The command up to the main class. */
    List<String> java() {
        return java(
                CLASS_PATH,
                Files.exists(archive()) ? "-XX:SharedArchiveFile=" + archive() : "-XX:DumpLoadedClassList=" + list());
    }

    /** Of the classes that the last JVM has loaded. */
    void create() throws IOException, InterruptedException {
        List<String> loaded = Files.readAllLines(list());
        // A kill may have cut the last line.
        Files.write(list(), loaded.subList(0, loaded.size() - 1));
        List<String> dump = java(
                CLASS_PATH.stream().filter(entry -> entry.endsWith(".jar")).toList(),
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list(),
                "-XX:SharedArchiveFile=" + archive());
        Process process = new ProcessBuilder(dump).redirectErrorStream(true).start();
        byte[] output = process.getInputStream().readAllBytes();
        assertThat(process.waitFor()).as(new String(output, UTF_8)).isZero();
    }

    private static List<String> java(List<String> classPath, String... options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                String.join(File.pathSeparator, classPath)));
        command.addAll(List.of(options));
        return command;
    }

    private Path list() {
        return folder.resolve("classes.txt");
    }

    private Path archive() {
        return folder.resolve("classes.jsa");
    }
}
