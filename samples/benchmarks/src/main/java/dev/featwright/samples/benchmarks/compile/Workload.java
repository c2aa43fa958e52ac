package dev.featwright.samples.benchmarks.compile;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Feature sets in a temporary folder, and the compiling of them in this JVM. */
final class Workload implements AutoCloseable {

    private static final List<String> FEATURES = List.of(
            "double f%1$d() { return amount * %1$d; }",
            "boolean f%1$d() { return quantity > %1$d; }",
            "long f%1$d() { return id %% (%1$d + 1); }",
            "String f%1$d() { return label + %1$d; }",
            "java.time.LocalDate f%1$d() { return placedOn.plusDays(%1$d); }");

    private final Path folder = Files.createTempDirectory("featwright-compile");
    private final List<Path> sources = new ArrayList<>();

    Workload(int sets, int features) throws IOException {
        for (int set = 0; set < sets; set++) {
            StringBuilder source = new StringBuilder(head(set));
            for (int feature = 0; feature < features; feature++) {
                source.append("/** What this feature means. */ @Feature ")
                        .append(String.format(Locale.ROOT, FEATURES.get(feature % FEATURES.size()), feature))
                        .append('\n');
            }
            sources.add(Files.writeString(folder.resolve("Set" + set + ".java"), source.append('}')));
        }
    }

    private static String head(int set) {
        return String.format(Locale.ROOT, """
            package sets;
            import dev.featwright.Feature;
            @dev.featwright.FeatureSet(key = "id", source = "SELECT id, amount, quantity, label, placed_on FROM t%1$d")
            public record Set%1$d(long id, double amount, int quantity, String label, java.time.LocalDate placedOn) {
            """, set);
    }

    /** Compiles into an empty folder, and gives the nanoseconds that it took. */
    long compile(List<Processor> processors) throws IOException {
        Path output = Files.createTempDirectory(folder, "output");
        List<String> options = new ArrayList<>(List.of("-d", output.toString()));
        options.addAll(List.of("-cp", System.getProperty("java.class.path")));
        if (processors.isEmpty()) {
            options.add("-proc:none");
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter log = new StringWriter();
        long start = System.nanoTime();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(log, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
            task.setProcessors(processors);
            if (!task.call()) {
                throw new IllegalStateException(log.toString());
            }
        }
        long nanos = System.nanoTime() - start;
        if (Files.exists(output.resolve("sets/Set0FeatureSet.class")) == processors.isEmpty()) {
            throw new IllegalStateException("The processor should run exactly when it is asked to.");
        }
        return nanos;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
