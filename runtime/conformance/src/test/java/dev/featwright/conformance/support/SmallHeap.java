package dev.featwright.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a class of the tests in a JVM with a heap of 64 MB. */
public final class SmallHeap {

    private SmallHeap() {}

    /** Gives the lines that it prints. It finds its database in {@code JOB_URL}. */
    public static List<String> run(Class<?> main, Db db, Path folder) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Path errors = folder.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        // Not an argument, which other users could read.
        builder.environment().put("JOB_URL", db.database().url());
        Process job = builder.start();
        try {
            assertThat(job.waitFor(15, TimeUnit.MINUTES))
                    .as("the job has ended")
                    .isTrue();
            assertThat(job.exitValue())
                    .as("%s%s", Files.readString(output), Files.readString(errors))
                    .isZero();
            return Files.readAllLines(output);
        } finally {
            job.destroyForcibly();
        }
    }
}
