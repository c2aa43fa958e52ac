package dev.featwright.conformance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The test's end of a {@link WorkerMain}. */
final class Worker implements AutoCloseable {
    /** Stands in for the outcome of a run whose process ended first. */
    static final String DIED = "died";

    private static final int PATIENCE_MINUTES = 5;

    private final Process process;
    private final PrintStream input;
    private final BlockingQueue<String> output = new LinkedBlockingQueue<>();
    private boolean ready;

    Worker(String url) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        // A killed process leaves its temporary files behind, such as SQLite's native library.
                        "-Djava.io.tmpdir="
                                + Files.createDirectories(
                                        Path.of("target", "workers").toAbsolutePath()),
                        "-cp",
                        System.getProperty("java.class.path"),
                        WorkerMain.class.getName())
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        Path.of("target", "workers", "errors.log").toFile()));
        // Not an argument, which other users could read.
        builder.environment().put(WorkerMain.URL_VARIABLE, url);
        process = builder.start();
        input = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
        Thread listener = new Thread(this::listen);
        listener.setDaemon(true);
        listener.start();
    }

    void awaitReady() throws InterruptedException {
        if (!ready) {
            assertThat(nextLine())
                    .as("a new worker, whose errors are in target/workers")
                    .isEqualTo(WorkerMain.READY);
            ready = true;
        }
    }

    void start(Command command) throws InterruptedException {
        awaitReady();
        input.println(command.line());
    }

    String nextLine() throws InterruptedException {
        String line = output.poll(PATIENCE_MINUTES, TimeUnit.MINUTES);
        assertThat(line).as("the worker's answer").isNotNull();
        return line;
    }

    /** Has the worker close its connections under the run, and gives the run's outcome. */
    String closeConnections() throws InterruptedException {
        input.println(WorkerMain.CLOSE_CONNECTIONS);
        String first = nextLine();
        String second = nextLine();
        return first.equals(WorkerMain.CLOSED) ? second : first;
    }

    /** Sends SIGKILL, and gives the run's outcome. The handle, unlike the process, leaves the output to be read. */
    String kill() throws InterruptedException {
        process.toHandle().destroyForcibly();
        process.waitFor();
        return nextLine();
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            lines.lines().forEach(output::add);
            output.add(DIED);
        } catch (IOException | UncheckedIOException e) {
            output.add("unreadable " + e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
