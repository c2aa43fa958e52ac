package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** An application outside this build, put together from the folders of {@code src/test/projects}. */
record Project(Path folder, Path jdk, Repository repository) {

    static final Path PARTS = Path.of("src/test/projects");

    /** What {@code shop.Main} prints. */
    static final String PRINTED = """
            OrderFeatures[orderId=OrderId[value=7], channel=Optional[web], net=100.0, embedding=[120.0]]
            Spent in a quarter: 12.5""";

    /** These JVMs end too soon to gain from the optimising compiler. */
    static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    record Build(int status, String log) {
        String succeeded() {
            assertThat(status).as("%s", log).isZero();
            return log;
        }

        String failed() {
            assertThat(status).as("%s", log).isNotZero();
            return log;
        }
    }

    static Project of(Path folder, String... parts) throws IOException {
        Project project = new Project(folder, Path.of(System.getProperty("java.home")), Repository.packaged());
        for (String part : parts) {
            project.copy(PARTS.resolve(part), "");
        }
        return project;
    }

    Project on(Path otherJdk) {
        return new Project(folder, otherJdk, repository);
    }

    Project with(Repository other) {
        return new Project(folder, jdk, other);
    }

    void copy(Path from, String into) throws IOException {
        for (Map.Entry<String, String> file : texts(from).entrySet()) {
            write(Path.of(into, file.getKey()).toString(), file.getValue());
        }
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(path(file).getParent());
        Files.writeString(path(file), text);
    }

    void edit(String file, String old, String replacement) throws IOException {
        String text = Files.readString(path(file));
        assertThat(text).contains(old);
        Files.writeString(path(file), text.replace(old, replacement));
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    /** Each file below a folder, by its relative path. */
    static Map<String, String> texts(Path root) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                texts.put(root.relativize(file).toString(), Files.readString(file));
            }
        }
        return texts;
    }

    Build maven(String... arguments) throws IOException, InterruptedException {
        Path mvn = Path.of(System.getProperty("maven.home"), "bin", "mvn");
        return run(
                List.of(mvn.toString(), "-B", "-Dfeatwright.version=" + Checkout.VERSION, repository.option()),
                arguments);
    }

    Build run(List<String> program, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        Path log = path("build.log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment().merge("MAVEN_OPTS", QUICK_START, (own, more) -> own + " " + more);
        // The outer Maven exports its own project's folder, and the inner one would take it.
        builder.environment().remove("MAVEN_PROJECTBASEDIR");
        Process process = builder.start();
        if (!process.waitFor(10, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Build(process.waitFor(), new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
    }
}
