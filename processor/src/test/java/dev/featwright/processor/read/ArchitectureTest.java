package dev.featwright.processor.read;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {

    private static final String ROOT = "dev.featwright.processor";
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @Test
    void readingAndWritingMeetOnlyInTheModel() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("entry")
                .definedBy(ROOT)
                .layer("read")
                .definedBy(ROOT + ".read..")
                .layer("model")
                .definedBy(ROOT + ".model..")
                .layer("sql")
                .definedBy(ROOT + ".sql..")
                .layer("write")
                .definedBy(ROOT + ".write..")
                .whereLayer("entry")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("read")
                .mayOnlyBeAccessedByLayers("entry")
                .whereLayer("write")
                .mayOnlyBeAccessedByLayers("entry")
                .whereLayer("sql")
                .mayOnlyBeAccessedByLayers("read", "write")
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycle() {
        slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyReadInspectsTypesOrReports() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT, ROOT + ".read..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.lang.model.type", "javax.lang.model.util", "javax.tools")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Messager.class)
                .orShould()
                .callMethodWhere(DescribedPredicate.describe(
                        "an element is inspected", call -> call.getTargetOwner().isAssignableTo(Element.class)))
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({"com.sun.., .read.bodies", "net.sf.jsqlparser.., .read.query", "dev.featwright.runtime.., .nowhere"})
    void aLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }
}
