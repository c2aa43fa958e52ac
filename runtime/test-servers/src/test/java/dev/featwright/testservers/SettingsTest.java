package dev.featwright.testservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsTest {

    @Test
    void byDefaultAllEnginesAreSelectedAndNoneIsRequired() {
        Settings settings = new Settings(name -> null);

        assertThat(settings.selectedEngines()).containsExactly(Engine.values());
        assertThat(settings.requires("mysql")).isFalse();
    }

    @Test
    void listsIgnoreCaseAndSpaces() {
        Settings settings = new Settings(Map.of(
                "FEATWRIGHT_TEST_ENGINES", "PostgreSQL, sqlite",
                "FEATWRIGHT_TEST_REQUIRE", "mysql, PgBouncer")::get);

        assertThat(settings.selectedEngines()).containsExactly(Engine.SQLITE, Engine.POSTGRESQL);
        assertThat(settings.requires("pgbouncer")).isTrue();
        assertThat(settings.requires("mariadb")).isFalse();
    }

    @Test
    void aMisspeltNameIsRefused() {
        Settings settings = new Settings(Map.of("FEATWRIGHT_TEST_REQUIRE", "postgres")::get);

        assertThatThrownBy(() -> settings.requires("postgresql"))
                .hasMessageContainingAll("\"postgres\"", "Choose from: sqlite, postgresql");
    }
}
