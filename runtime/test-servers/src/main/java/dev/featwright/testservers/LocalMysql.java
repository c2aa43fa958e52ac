package dev.featwright.testservers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Starts the MySQL that is installed on this machine. */
final class LocalMysql {

    private LocalMysql() {}

    static Optional<JdbcUrl> start(Settings settings) throws IOException {
        Optional<Path> server = findServer(settings);
        return server.isEmpty() ? Optional.empty() : Optional.of(start(server.get()));
    }

    private static JdbcUrl start(Path server) throws IOException {
        MysqlFamilyLaunch launch = new MysqlFamilyLaunch("mysql");
        // scripts/install-servers leaves this, as initialising takes half a minute under emulation.
        Path initialized = server.resolveSibling("initialized-data");
        if (Files.isDirectory(initialized)) {
            Directories.copy(initialized, launch.dataDirectory());
        } else {
            launch.initialize(server, "--initialize-insecure");
        }
        return launch.serve(
                server,
                "sslMode=DISABLED&allowPublicKeyRetrieval=true",
                "--performance-schema=OFF",
                "--skip-log-bin",
                "--loose-mysqlx=OFF");
    }

    private static Optional<Path> findServer(Settings settings) throws IOException {
        Optional<String> named = settings.get("MYSQLD");
        if (named.isPresent()) {
            return Optional.of(Path.of(named.get()).toAbsolutePath());
        }
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        Path launcher = Path.of(home, ".cache", "featwright", "mysql", "mysqld");
        if (Files.isExecutable(launcher)) {
            return Optional.of(launcher);
        }
        for (Path candidate : Programs.findAll("mysqld").toList()) {
            if (!isMariadb(candidate)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    // MariaDB installs a mysqld too.
    private static boolean isMariadb(Path server) throws IOException {
        Process process = new ProcessBuilder(server.toString(), "--version")
                .redirectErrorStream(true)
                .start();
        try (InputStream version = process.getInputStream()) {
            return new String(version.readAllBytes(), UTF_8).contains("MariaDB");
        }
    }
}
