package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When {@code scripts/featwright} builds, in an empty clone with stand-ins for Maven and Java. */
class LauncherTest {

    @TempDir
    private Path clone;

    @BeforeEach
    void copyTheLauncher() throws IOException {
        script("scripts/featwright", Files.readString(Path.of("../../scripts/featwright")));
        script("bin/java", "#!/bin/sh\necho started\n");
        Files.createFile(clone.resolve("pom.xml"));
    }

    @Test
    void twoFirstUsesAtOnceShareOneBuild() throws Exception {
        maven("sleep 1");

        try (Child first = start();
                Child second = start()) {
            assertThat(List.of(first.outcome(), second.outcome()))
                    .map(Outcome::out)
                    .containsExactly("started\n", "started\n");
        }

        assertThat(Files.readAllLines(clone.resolve("builds"))).hasSize(1);
    }

    @Test
    void anEditDuringABuildGoesIntoTheNext() throws Exception {
        maven("test -e builds || { sleep 0.1; touch pom.xml; sleep 0.1; }");

        for (int use = 0; use < 3; use++) {
            try (Child child = start()) {
                assertThat(child.outcome().out()).isEqualTo("started\n");
            }
        }

        assertThat(Files.readAllLines(clone.resolve("builds"))).hasSize(2);
    }

    private void maven(String meanwhile) throws IOException {
        script("bin/mvn", "#!/bin/sh\n" + meanwhile + "\n" + """
                echo build >>builds
                mkdir -p runtime/cli/target
                cd runtime/cli/target
                touch featwright-cli-1.jar featwright-s3-1.jar
                echo "$PWD/featwright-s3-1.jar" >classpath.txt
                """);
        // The launcher counts as changed unless a build starts at a later tick of the file system's clock.
        clone.resolve("scripts/featwright").toFile().setLastModified(0);
    }

    private Child start() throws IOException {
        return Child.start(
                Files.createTempDirectory(clone, "use"),
                Map.of("JAVA_HOME", clone.toString(), "PATH", clone.resolve("bin") + ":" + System.getenv("PATH")),
                List.of(clone.resolve("scripts/featwright").toString(), "--version"));
    }

    private void script(String name, String text) throws IOException {
        Path file = clone.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
