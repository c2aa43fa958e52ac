package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagedJarsTest {

    @TempDir
    Path folder;

    @Test
    void theQuickStartRunsInANewProject() throws Exception {
        Project project = Project.of(folder);
        QuickStart quickStart = QuickStart.in(Checkout.ROOT);
        quickStart.writeFiles(project);
        quickStart.assertRuns(project);
    }

    @Test
    void theCoreRuntimeIsSmallAndPullsNoOptionalPart() throws Exception {
        Project project = Project.of(folder, "core-alone");
        project.maven("dependency:copy-dependencies").succeeded();
        File[] jars = project.path("target/dependency").toFile().listFiles();

        assertThat(jars)
                .extracting(File::getName)
                .containsExactlyInAnyOrder(
                        "featwright-runtime.jar",
                        "featwright-annotations.jar",
                        "jdbi3-core.jar",
                        "geantyref.jar",
                        "slf4j-api.jar",
                        "asm.jar",
                        "asm-tree.jar",
                        "jspecify.jar",
                        "error_prone_annotations.jar");
        assertThat(Stream.of(jars).mapToLong(File::length).sum()).as("bytes").isLessThan(2_500_000);
    }
}
