package dev.featwright.samples.benchmarks.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a class of this program in a new JVM. */
public final class ChildJvm {

    /** The URL holds a password, which an argument would show to other users. */
    public static final String URL_VARIABLE = "FEATWRIGHT_BENCHMARK_URL";

    private ChildJvm() {}

    /** Returns what it printed. Throws an {@link IllegalStateException} if it fails. */
    public static String run(List<String> options, Class<?> main, String url, String... arguments) {
        try {
            Process child = start(options, main, url, arguments);
            String printed = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            awaitSuccess(child, main);
            return printed.strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Process start(List<String> options, Class<?> main, String url, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // SQLite's driver loads a native library, which JDK 24 and later warn about.
        command.add("--enable-native-access=ALL-UNNAMED");
        command.addAll(options);
        command.addAll(List.of("-classpath", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put(URL_VARIABLE, url);
        return builder.start();
    }

    static void awaitSuccess(Process child, Class<?> main) {
        int status = child.onExit().join().exitValue();
        if (status != 0) {
            throw new IllegalStateException(main.getSimpleName() + " ended with status " + status + ".");
        }
    }
}
