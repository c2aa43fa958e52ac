package dev.featwright.testservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ServerRegistryTest {

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL"})
    void usesTheServerThatAUrlNames(Engine engine) throws SQLException {
        assumeTrue(Servers.selected().contains(engine));
        Server running = Servers.find(engine).orElseGet(() -> abort(Servers.howToGet(engine)));
        try (TestDatabase given = running.createDatabase();
                TestDatabase created = registry("FEATWRIGHT_TEST_" + engine + "_URL", given.url())
                        .find(engine)
                        .orElseThrow()
                        .createDatabase();
                Connection connection = created.connect()) {
            assertThat(created.url()).isEqualTo(given.url().replace(given.name(), created.name()));
            assertThat(connection.getCatalog()).isEqualTo(created.name()).isNotEqualTo(given.name());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aServerThatFailsIsTriedOnceAndShowsItsLog(@TempDir Path directory) throws IOException {
        Path broken = Files.writeString(
                directory.resolve("mysqld"),
                "#!/bin/sh\necho tried >>\"$0.attempts\"\necho disk is full >&2\nexit 3\n");
        Files.setPosixFilePermissions(broken, PosixFilePermissions.fromString("rwx------"));
        ServerRegistry registry = registry("FEATWRIGHT_TEST_MYSQLD", broken.toString());

        for (int call = 0; call < 2; call++) {
            assertThatThrownBy(() -> registry.find(Engine.MYSQL))
                    .hasMessageContainingAll("MYSQL did not start", "exited with 3", "disk is full");
        }
        assertThat(directory.resolve("mysqld.attempts")).hasContent("tried");
    }

    @Test
    void aMalformedUrlIsRefusedWithoutItsPassword() {
        assertThatThrownBy(() -> registry("FEATWRIGHT_TEST_POSTGRESQL_URL", "postgres://me:hunter2@localhost")
                        .find(Engine.POSTGRESQL))
                .hasMessageContaining("must look like jdbc:")
                .hasMessageNotContaining("hunter2");
    }

    private static ServerRegistry registry(String variable, String value) {
        return new ServerRegistry(new Settings(Map.of(variable, value)::get));
    }
}
