package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Starts the MariaDB that is installed on this machine. */
final class LocalMariadb {

    private LocalMariadb() {}

    static Optional<JdbcUrl> start() throws IOException {
        Optional<Path> installer = Programs.find("mariadb-install-db");
        Optional<Path> server = Programs.find("mariadbd");
        if (installer.isEmpty() || server.isEmpty()) {
            return Optional.empty();
        }
        MysqlFamilyLaunch launch = new MysqlFamilyLaunch("mariadb");
        launch.initialize(installer.get(), "--skip-test-db", "--skip-name-resolve");
        return Optional.of(launch.serve(server.get(), "sslMode=disable", "--character-set-server=utf8mb4"));
    }
}
