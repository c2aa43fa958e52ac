package dev.featwright.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class BomTest {

    private static final String MANAGED = "dependencyManagement/dependencies/dependency/";

    private final Pom bom = Checkout.pom("runtime/bom");

    @Test
    void listsExactlyThePublishedJars() {
        List<String> published = Checkout.pom("")
                .published()
                .filter(module -> !module.texts("packaging").contains("pom"))
                .map(Pom::artifact)
                .toList();

        assertThat(bom.texts(MANAGED + "artifactId"))
                .contains("featwright-runtime")
                .containsExactlyInAnyOrderElementsOf(published);
    }

    @Test
    void givesThemTheVersionOfTheBuild() {
        assertThat(bom.texts("version")).containsExactly(Checkout.VERSION);
        assertThat(bom.texts(MANAGED + "version")).containsOnly("${project.version}");
    }

    @Test
    void managesNoOtherLibrary() {
        assertThat(bom.texts("parent")).isEmpty();
        assertThat(bom.texts(MANAGED + "groupId")).containsOnly("dev.featwright");
    }
}
