package dev.featwright.processor.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.processor.FeatwrightProcessor;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** What one strict compilation printed and left in a folder. */
record Output(Path folder, int status, String log) {

    static final Path FIXTURES = Path.of("src/test/resources/dev/featwright/processor/write");
    static final String CLASS_PATH = System.getProperty("java.class.path");

    static Output compile(Path parent, List<Path> sources, String... options) throws IOException {
        Path folder = Files.createTempDirectory(parent, "output");
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, log, log, arguments(folder, sources, options).toArray(String[]::new));
        return new Output(folder, status, log.toString(StandardCharsets.UTF_8));
    }

    /** Runs the compiler of a JDK as a process. */
    static Output fork(Path jdk, Path parent, List<Path> sources, String... options) throws Exception {
        Path folder = Files.createTempDirectory(parent, "output");
        List<String> command = arguments(folder, sources, options);
        command.add(0, jdk.resolve("bin/javac").toString());
        Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
        String log = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Output(folder, javac.waitFor(), log);
    }

    static List<Path> sources(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    /** The text of each source file, by its path below the root. */
    static Map<String, String> read(Path root) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : sources(root)) {
            texts.put(
                    root.relativize(file).toString().replace(File.separatorChar, '/'),
                    Files.readString(file, StandardCharsets.US_ASCII));
        }
        return texts;
    }

    /** The generated files of a compilation that had nothing to say. */
    Map<String, String> files() throws IOException {
        assertThat(log).isEmpty();
        assertThat(status).isZero();
        return read(folder);
    }

    private static List<String> arguments(Path folder, List<Path> sources, String... options) {
        List<String> arguments = new ArrayList<>(List.of("-Xlint:all,-path", "-Xdoclint:all,-missing", "-Werror"));
        arguments.addAll(List.of("-d", folder.toString(), "-cp", CLASS_PATH, "-processorpath", CLASS_PATH));
        arguments.addAll(List.of("-processor", FeatwrightProcessor.class.getName()));
        arguments.addAll(List.of(options));
        sources.forEach(source -> arguments.add(source.toString()));
        return arguments;
    }
}
