package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MavenTest {

    private static final Path FIXTURES =
            Checkout.ROOT.resolve("processor/src/test/resources/dev/featwright/processor/write");

    @TempDir
    Path folder;

    @ParameterizedTest(name = "JDK {0}")
    @ValueSource(ints = {17, 25})
    void aModuleBuildsWithoutWarningsAndRuns(int release) throws Exception {
        Project project = Project.of(folder, "shop", "maven", "module").on(Jdks.home(release));

        assertThat(project.maven("-V", "-Pstrict,module", "compile", "exec:exec")
                        .succeeded())
                .contains("Java version: " + release, "module-path]", Project.PRINTED);
    }

    @Test
    void aModuleIsToldWhatToRequire() throws Exception {
        Project project = Project.of(folder, "shop", "maven", "module");
        project.edit("src/main/java/module-info.java", "requires java.sql;", "");

        assertThat(project.maven("compile").failed())
                .contains("[UnreadModule]", "add to module-info.java: requires java.sql;")
                .doesNotContain("generated-sources");
    }

    @Test
    void besideLombokAndWithATypeFromAutoValue() throws Exception {
        Project project = Project.of(folder, "shop", "maven", "other-processors");

        assertThat(project.maven("-Pother-processors", "compile", "exec:exec").succeeded())
                .contains("ParcelFeatures[parcelId=1, postage=350]");
    }

    @Test
    void errorProneFindsNothingWhateverTheNames() throws Exception {
        Project project = Project.of(folder, "shop", "maven");
        project.copy(Checkout.ROOT.resolve(".mvn"), ".mvn");
        project.copy(FIXTURES.resolve("awkward"), "src/main/java");
        project.copy(FIXTURES.resolve("records"), "src/main/java");
        Files.delete(project.path("src/main/java/shop/Order.java"));

        assertThat(project.maven("-Pstrict,error-prone", "compile", "exec:exec").succeeded())
                .contains(Project.PRINTED)
                .doesNotContain("[WARNING]");
    }

    @Test
    void eclipsesCompilerGeneratesTheSameAndDriftFailsTheCheck() throws Exception {
        Project project = Project.of(folder, "shop", "maven");
        assertThat(project.maven("-Peclipse", "process-classes", "exec:exec").succeeded())
                .contains("with eclipse", Project.PRINTED);
        assertThat(Project.texts(project.path("generated"))).hasSize(15);

        Files.delete(project.path("src/main/java/shop/Visit.java"));
        project.edit("src/main/java/shop/Sales.java", "What the customer paid.", "What came in.");
        assertThat(project.maven("process-classes", "-Dgenerated.check").failed())
                .contains("--- a/generated/shop/VisitFeatures.java", "+ * @param net What came in.");

        project.edit("src/main/java/shop/Sales.java", "What came in.", "What the customer paid.");
        Map<String, String> fromEclipse = Project.texts(project.path("generated"));
        fromEclipse.keySet().removeIf(name -> name.contains("Visit"));
        project.maven("process-classes").succeeded();
        assertThat(Project.texts(project.path("generated"))).isEqualTo(fromEclipse);
    }
}
