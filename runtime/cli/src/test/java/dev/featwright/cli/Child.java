package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.cli.internal.print.LibraryLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command line in a process of its own. */
record Child(Process process, Path folder) implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    static List<String> java(String option, String... arguments) {
        // A background job inherits an ignored SIGINT, and the JVM would leave it so.
        List<String> command = new ArrayList<>(List.of("env", "--default-signal=INT", "TERM=xterm"));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // As scripts/featwright starts it.
        command.addAll(List.of("-Dslf4j.provider=" + LibraryLog.class.getName(), "-Dslf4j.internal.verbosity=WARN"));
        command.addAll(List.of(option, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", Main.class.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    /** The same command with a terminal for its input and output. */
    static List<String> onTerminal(List<String> command) {
        String line = command.stream().collect(Collectors.joining("' '", "exec '", "'"));
        return List.of("script", "--quiet", "--return", "--command", line, "/dev/null");
    }

    /** With a small heap, and arguments of any type. */
    static Child of(Path folder, Map<String, String> variables, Object... arguments) throws IOException {
        return start(
                folder,
                variables,
                java("-Xmx192m", Stream.of(arguments).map(String::valueOf).toArray(String[]::new)));
    }

    static Child start(Path folder, List<String> command) throws IOException {
        return start(folder, Map.of(), command);
    }

    static Child start(Path folder, Map<String, String> variables, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().putAll(variables);
        return new Child(builder.start(), folder);
    }

    String out() throws IOException {
        return Files.readString(folder.resolve("out"));
    }

    String err() throws IOException {
        return Files.readString(folder.resolve("err"));
    }

    /** Sends SIGTERM, and gives what it printed. */
    Outcome terminate() throws IOException, InterruptedException {
        signal("TERM");
        Outcome outcome = outcome();
        assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(143);
        return outcome;
    }

    void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            assertThat(process.isAlive() && System.nanoTime() < deadline)
                    .as(out() + err())
                    .isTrue();
            Thread.sleep(20);
        }
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    Outcome outcome() throws IOException, InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("it ends")
                .isTrue();
        return new Outcome(process.exitValue(), out(), err());
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
