package dev.featwright.testservers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One server's temporary directory, log and processes. All go when it is closed, or else when the JVM exits. */
final class Workspace implements AutoCloseable {

    // Generous, for MySQL under emulation on a busy machine.
    private static final int TIMEOUT_SECONDS = 300;

    private final Path directory;
    private final Path log;
    private final List<Process> processes = new ArrayList<>();
    private List<String> stopCommand = List.of();
    private Map<String, String> environment = Map.of();
    private boolean closed;

    private Workspace(Path directory) {
        this.directory = directory;
        this.log = directory.resolve("server.log");
    }

    static Workspace create(String name) throws IOException {
        Workspace workspace = new Workspace(
                Files.createTempDirectory("featwright-" + name + "-").toAbsolutePath());
        Runtime.getRuntime().addShutdownHook(new Thread(workspace::close, "stop " + name));
        return workspace;
    }

    Path directory() {
        return directory;
    }

    Path resolve(String name) {
        return directory.resolve(name);
    }

    /** For the processes that start from now on. */
    synchronized void environment(Map<String, String> variables) {
        environment = variables;
    }

    /** Runs a command to its end. */
    void run(List<String> command) throws IOException {
        Process process = start(command);
        if (!endsWithin(process, TIMEOUT_SECONDS * 1000)) {
            throw failure(command, "did not finish in " + TIMEOUT_SECONDS + " s");
        }
        if (process.exitValue() != 0) {
            throw failure(command, "exited with " + process.exitValue());
        }
    }

    /** Starts a server, and returns once it accepts a connection to the URL. */
    void serve(List<String> command, JdbcUrl url) throws IOException {
        serve(command, () -> url.connect().close());
    }

    /** The same for a port of the loopback address. */
    void serve(List<String> command, int port) throws IOException {
        serve(command, () -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    }

    private interface Probe {
        void connect() throws IOException, SQLException;
    }

    private void serve(List<String> command, Probe probe) throws IOException {
        Process process = start(command);
        long deadline = System.nanoTime() + SECONDS.toNanos(TIMEOUT_SECONDS);
        while (!endsWithin(process, 50)) {
            try {
                probe.connect();
                return;
            } catch (IOException | SQLException e) {
                if (System.nanoTime() - deadline > 0) {
                    throw failure(command, "took no connection in " + TIMEOUT_SECONDS + " s: " + e.getMessage());
                }
            }
        }
        throw failure(command, "exited with " + process.exitValue());
    }

    /** For a server that leaves something outside its directory when it is killed. */
    synchronized void stopWith(List<String> command) {
        stopCommand = command;
    }

    /** Ends the processes, and keeps the directory. */
    synchronized void halt() throws IOException {
        try {
            if (!stopCommand.isEmpty()) {
                endsWithin(start(stopCommand), 10_000);
            }
        } finally {
            processes.stream().filter(Process::isAlive).forEach(Workspace::kill);
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        try {
            try {
                halt();
            } finally {
                closed = true;
                Directories.delete(directory);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a process, and does not wait for it. */
    synchronized Process start(List<String> command) throws IOException {
        if (closed) {
            throw new IOException("The JVM is exiting.");
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()));
        // Messages in English, and no failure over a locale that is named but not installed.
        builder.environment().put("LC_ALL", "C");
        builder.environment().putAll(environment);
        Process process = builder.start();
        processes.add(process);
        process.getOutputStream().close();
        return process;
    }

    private IOException failure(List<String> command, String what) throws IOException {
        String output = new String(Files.readAllBytes(log), UTF_8);
        close();
        return new IOException(String.join(" ", command) + " " + what + ". Its log:\n" + output);
    }

    private static boolean endsWithin(Process process, long milliseconds) throws IOException {
        try {
            return process.waitFor(milliseconds, MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for process " + process.pid() + ".");
        }
    }

    // The data is about to be deleted, so a clean shutdown would only cost time.
    private static void kill(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().completeOnTimeout(process, 10, SECONDS).join();
    }
}
