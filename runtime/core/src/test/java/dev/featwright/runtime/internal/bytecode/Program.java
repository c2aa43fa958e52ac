package dev.featwright.runtime.internal.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Source text in a folder of its own. A line that starts with {@code package} starts a file; the first has the record. */
final class Program {

    private static final String IMPORTS =
            "import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*;";
    private static final Pattern PACKAGE = Pattern.compile("^package ([\\w.]+);");
    private static final Pattern TYPE = Pattern.compile("(?:record|class) (\\w+)");

    final Path classes;
    final String record;
    private final List<String> files = new ArrayList<>();

    Program(Path parent, String source) throws IOException {
        Path folder = Files.createTempDirectory(parent, "program");
        classes = Files.createDirectory(folder.resolve("classes"));
        List<String> types = new ArrayList<>();
        for (String text : source.strip().split("\n(?=package )", -1)) {
            Matcher declared = PACKAGE.matcher(text);
            String name = declared.find() ? declared.group(1) : "p";
            String type = TYPE.matcher(text).results().findFirst().orElseThrow().group(1);
            Path file = folder.resolve(type + ".java");
            Files.writeString(file, "package " + name + ";" + IMPORTS + declared.replaceFirst(""));
            files.add(file.toString());
            types.add(name + "." + type);
        }
        record = types.get(0);
    }

    Program compile(String... options) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, arguments(options).toArray(String[]::new));
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        return this;
    }

    Program compileWith(Path jdk, String... options) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(jdk.resolve("bin/javac").toString(), "-J-XX:TieredStopAtLevel=1"));
        command.addAll(arguments(options));
        run(command);
        return this;
    }

    private List<String> arguments(String... options) {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of(
                "-proc:none",
                "-d",
                classes.toString(),
                "-cp",
                locationOf(Feature.class).toString()));
        arguments.addAll(files);
        return arguments;
    }

    Path classFile(String name) {
        return classes.resolve(name + ".class");
    }

    List<Path> classFiles() throws IOException {
        try (Stream<Path> all = Files.walk(classes)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    String digest(String method) throws IOException, ClassNotFoundException {
        return digests(List.of(method)).get(method);
    }

    Map<String, String> digests(List<String> methods) throws IOException, ClassNotFoundException {
        try (URLClassLoader loader = loader(classes)) {
            return CodeHashes.of(loader.loadClass(record), methods);
        }
    }

    /** Runs a JDK tool to its end, and returns what it printed. */
    String run(List<String> command) throws IOException, InterruptedException {
        Path output = Files.createTempFile(classes.getParent(), "output", ".txt");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("finished: %s", command)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(output)).isZero();
        return Files.readString(output);
    }

    static URLClassLoader loader(Path location) throws IOException {
        return new URLClassLoader(new URL[] {location.toUri().toURL()}, Program.class.getClassLoader());
    }

    static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static String resource(String name) throws IOException {
        try (InputStream in = Program.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
