package dev.featwright.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The directions in which the runtime's packages may depend on each other. */
class ArchitectureTest {

    private static final JavaClasses RUNTIME = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.featwright.runtime");
    private static final String INTERNAL = "dev.featwright.runtime.internal.";

    /** The packages that carry out a call. Each may use only those before it. */
    private static final List<String> EXECUTING =
            List.of("call", "inspect", "stored", "compute", "fetch", "deliver", "write", "run");

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql", "mysql"})
    void onlyTheListOfBackendsNamesADatabase(String database) {
        String own = INTERNAL + "db." + database + "..";
        noClasses()
                .that()
                .resideOutsideOfPackage(own)
                .and()
                .doNotHaveFullyQualifiedName(INTERNAL + "connect.Backends")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(own)
                .check(RUNTIME);
    }

    /** The drivers are optional, so a class that names one must be loaded only on its database. */
    @ParameterizedTest
    @CsvSource({"sqlite, org.sqlite..", "postgresql, org.postgresql..", "mysql, org.mariadb..", "mysql, com.mysql.."})
    void aDriverIsKnownOnlyToItsDatabase(String database, String driver) {
        noClasses()
                .that()
                .resideOutsideOfPackage(INTERNAL + "db." + database + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(driver)
                .check(RUNTIME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SQLITE", "POSTGRESQL", "MARIADB", "MYSQL"})
    void noOtherCodeAsksWhichDatabaseItIsOn(String dialect) {
        noClasses()
                .that()
                .resideOutsideOfPackage(INTERNAL + "db.*")
                .and()
                .haveNameNotMatching(".*\\.(Dialect|Backends(\\$.*)?)")
                .should()
                .accessField(Dialect.class, dialect)
                .check(RUNTIME);
    }

    @Test
    void planningTouchesNoDatabase() {
        noClasses()
                .that()
                .resideInAPackage(INTERNAL + "plan..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "javax.sql..", INTERNAL + "connect..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.internal\\.db\\.(Session|Scopes?|Catalogue|Loader)")
                .check(RUNTIME);
    }

    @ParameterizedTest
    @FieldSource("EXECUTING")
    void aStageIsKnownOnlyToThoseAfterIt(String stage) {
        Stream<String> before = Stream.concat(
                Stream.of("value", "row", "key", "spool", "sql", "db", "connect", "books", "plan"),
                EXECUTING.stream().takeWhile(other -> !other.equals(stage)));
        noClasses()
                .that()
                .resideInAnyPackage(before.map(name -> INTERNAL + name + "..").toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(INTERNAL + stage + "..")
                .check(RUNTIME);
    }

    @Test
    void executingNeverSeesOptions() {
        noClasses()
                .that()
                .haveNameMatching(".*\\.internal\\.(run|write)\\.(Executor|Load|Conveyor|TableWriter)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Options|Job|Workload)")
                .check(RUNTIME);
    }

    @Test
    void databasesAndConnectionsKnowNothingOfPlans() {
        noClasses()
                .that()
                .resideInAnyPackage(INTERNAL + "db..", INTERNAL + "connect..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(INTERNAL + "plan..")
                .check(RUNTIME);
    }

    @Test
    void batchesStandAlone() {
        noClasses()
                .that()
                .resideInAPackage("dev.featwright.runtime.data..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.featwright.runtime", "dev.featwright.runtime.spi..", INTERNAL + ".", "java.sql..")
                .check(RUNTIME);
    }

    @Test
    void valuesRowsAndKeysKnowNoDatabase() {
        noClasses()
                .that()
                .resideInAnyPackage(INTERNAL + "value..", INTERNAL + "row..", INTERNAL + "key..", INTERNAL + "spool..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", INTERNAL + "db..", INTERNAL + "plan..")
                .check(RUNTIME);
    }

    /** Jdbi's template engine and parser would alter the user's SQL. */
    @Test
    void jdbiOnlyLendsConnections() {
        noClasses()
                .that()
                .resideOutsideOfPackages(INTERNAL + "connect..", "dev.featwright.runtime.spi..")
                .and()
                .doNotBelongToAnyOf(Source.class, TrainingSet.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jdbi..")
                .check(RUNTIME);
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jdbi.v3.core.statement..")
                .check(RUNTIME);
    }
}
