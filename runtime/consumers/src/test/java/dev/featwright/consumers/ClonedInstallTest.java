package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Clones the work tree from a git URL, and installs it as the README says. */
class ClonedInstallTest {

    private static final String MODULES = "dev.featwright.consumers.Checkout#CORE_MODULES";

    private static Repository repository;
    private static QuickStart quickStart;

    @BeforeAll
    static void cloneAndInstall(@TempDir Path folder) throws Exception {
        repository = Repository.empty("cloned-repository");
        Project clone = Project.of(cloneInto(folder)).with(repository);
        quickStart = QuickStart.in(clone.folder());
        quickStart.install(clone);
    }

    /** Through a repository of its own, so that the clone has the edits that are not committed yet. */
    private static Path cloneInto(Path folder) throws IOException, InterruptedException {
        Project home = Project.of(folder);
        Path origin = folder.resolve("origin.git");
        List<String> git = List.of("git", "--git-dir=" + origin, "--work-tree=" + Checkout.ROOT);
        home.run(List.of("git"), "init", "--bare", origin.toString()).succeeded();
        // A sample that is being built meanwhile rewrites its generated code.
        home.run(git, "add", "--all", "--", ":/", ":(top,exclude)samples/*/generated/*")
                .succeeded();
        home.run(
                        git,
                        "-c",
                        "user.name=test",
                        "-c",
                        "user.email=",
                        "commit",
                        "--no-gpg-sign",
                        "--no-verify",
                        "-m",
                        "All")
                .succeeded();
        home.run(List.of("git"), "clone", origin.toUri().toString(), "featwright")
                .succeeded();
        return folder.resolve("featwright");
    }

    @Test
    void theQuickStartRunsInANewProject(@TempDir Path folder) throws Exception {
        Project project = Project.of(folder).with(repository);
        quickStart.writeFiles(project);
        quickStart.assertRuns(project);
    }

    /** Folders are left out, as a work tree keeps the empty ones of packages that are gone. */
    @ParameterizedTest
    @FieldSource(MODULES)
    void anotherFolderAndAnotherTimeGiveTheSameJar(String module) throws IOException {
        Function<ZipEntry, String> whole = file -> file + " " + file.getTimeLocal() + " " + file.getCrc();

        assertThat(files(repository.file(module, ".jar"), whole))
                .as("the clone's jar against the work tree's, which may need \"mvn clean\"")
                .isNotEmpty()
                .containsExactlyElementsOf(files(Checkout.jar(module), whole));
    }

    @ParameterizedTest
    @FieldSource(MODULES)
    void sourcesAndJavadocCarryTheFixedTimeOfTheJar(String module) throws IOException {
        var fixed = files(Checkout.jar(module), ZipEntry::getTimeLocal).get(0);

        assertThat(files(repository.file(module, "-sources.jar"), ZipEntry::getTimeLocal))
                .containsOnly(fixed);
        assertThat(files(repository.file(module, "-javadoc.jar"), ZipEntry::getTimeLocal))
                .containsOnly(fixed);
    }

    @Test
    void internalPackagesHaveSourcesAndNoJavadoc() throws IOException {
        assertThat(files(repository.file("runtime/core", "-sources.jar"), ZipEntry::getName))
                .contains("dev/featwright/runtime/Pipeline.java")
                .anyMatch(name -> name.contains("/internal/"));
        assertThat(files(repository.file("runtime/core", "-javadoc.jar"), ZipEntry::getName))
                .contains("dev/featwright/runtime/Pipeline.html")
                .noneMatch(name -> name.contains("/internal/"));
    }

    private static <T> List<T> files(Path jar, Function<ZipEntry, T> view) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().filter(entry -> !entry.isDirectory()).map(view).toList();
        }
    }
}
