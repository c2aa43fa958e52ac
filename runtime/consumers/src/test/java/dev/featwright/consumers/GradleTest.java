package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradleTest {

    private static final String GENERATED = "build/generated/sources/annotationProcessor/java/main/shop/";

    @Test
    void rebuildsOnlyTheEditedSetAndDriftFailsTheCheck(@TempDir Path folder) throws Exception {
        // Offline, since Maven has fetched every dependency already.
        List<String> gradle = List.of(
                findGradle().toString(),
                "--offline",
                "--no-daemon",
                "--console=plain",
                Repository.packaged().option(),
                "--gradle-user-home=" + Path.of("target/gradle-home").toAbsolutePath(),
                "-Dorg.gradle.jvmargs=" + Project.QUICK_START);
        Project project = Project.of(folder, "shop", "gradle");
        project.edit("build.gradle", "0.1.0-SNAPSHOT", Checkout.VERSION);
        assertThat(project.run(gradle, "run", "updateGeneratedCode", "checkGeneratedCode")
                        .succeeded())
                .contains(Project.PRINTED);
        FileTime untouched = lastWritten(project, "OrderFeatureSet.java");

        project.edit("src/main/java/shop/Visit.java", "record Visit", "record Stay");
        Files.move(project.path("src/main/java/shop/Visit.java"), project.path("src/main/java/shop/Stay.java"));

        assertThat(project.run(gradle, "--info", "checkGeneratedCode").failed())
                .contains("Incremental compilation of", "generated/shop/VisitFeatures.java", "StayFeatures.java")
                .doesNotContain("Full recompilation is required");
        assertThat(lastWritten(project, "OrderFeatureSet.java")).isEqualTo(untouched);
        assertThat(project.path(GENERATED + "VisitFeatures.java")).doesNotExist();
    }

    private static FileTime lastWritten(Project project, String file) throws IOException {
        return Files.getLastModifiedTime(project.path(GENERATED + file));
    }

    private static Path findGradle() {
        return Stream.concat(
                        Stream.of(System.getProperty("user.home") + "/.cache/featwright/gradle/env/bin"),
                        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1)))
                .map(directory -> Path.of(directory, "gradle"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> abort("No Gradle. Put it on PATH, or run scripts/install-gradle."));
    }
}
