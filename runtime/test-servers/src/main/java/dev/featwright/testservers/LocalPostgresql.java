package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts the PostgreSQL that is installed on this machine. */
final class LocalPostgresql {

    private static final Path DEBIAN_VERSIONS = Path.of("/usr/lib/postgresql");

    private final String password = RandomNames.password();
    private final Path bin;
    private final Workspace workspace;
    private final List<String> switchUser;

    private LocalPostgresql(Path bin) throws IOException {
        this.bin = bin;
        this.workspace = Workspace.create("postgresql");
        Files.writeString(workspace.resolve("password"), password);
        this.switchUser = Programs.RUN_AS_ROOT ? runAs(OrdinaryUser.takeOver(workspace.directory())) : List.of();
    }

    static Optional<JdbcUrl> start() throws IOException {
        Optional<Path> bin = findBin();
        return bin.isEmpty() ? Optional.empty() : Optional.of(new LocalPostgresql(bin.get()).initializeAndServe());
    }

    private JdbcUrl initializeAndServe() throws IOException {
        String data = workspace.resolve("data").toString();
        // --no-sync concerns initdb alone. The server keeps its default durability.
        workspace.run(command(
                "initdb",
                "-D",
                data,
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync",
                "--username=featwright",
                "--auth=scram-sha-256",
                "--pwfile=" + workspace.resolve("password")));

        int port = Loopback.freePort();
        JdbcUrl url = JdbcUrl.onLoopback("postgresql", port, "postgres", "user=featwright&password=" + password);
        // Killed outright, it would leave its shared memory behind.
        workspace.stopWith(command("pg_ctl", "stop", "-D", data, "--mode=immediate"));
        workspace.serve(
                command(
                        "postgres",
                        "-D",
                        data,
                        "--listen_addresses=" + Loopback.ADDRESS,
                        "--port=" + port,
                        "--unix_socket_directories="),
                url);
        return url;
    }

    private List<String> command(String program, String... arguments) {
        List<String> command = new ArrayList<>(switchUser);
        command.add(bin.resolve(program).toString());
        command.addAll(List.of(arguments));
        return command;
    }

    private static List<String> runAs(String user) {
        return List.of(Programs.find("runuser").map(Path::toString).orElse("runuser"), "-u", user, "--");
    }

    // Homebrew's client-only libpq has an initdb with no server beside it.
    private static Optional<Path> findBin() throws IOException {
        return Stream.concat(Programs.findAll("initdb").map(Path::getParent), debianBinsNewestFirst().stream())
                .filter(bin -> Files.isExecutable(bin.resolve("postgres")))
                .findFirst();
    }

    private static List<Path> debianBinsNewestFirst() throws IOException {
        if (!Files.isDirectory(DEBIAN_VERSIONS)) {
            return List.of();
        }
        try (Stream<Path> versions = Files.list(DEBIAN_VERSIONS)) {
            return versions.map(version -> version.getFileName().toString())
                    .filter(version -> version.matches("\\d+"))
                    .sorted(Comparator.<String>comparingInt(Integer::parseInt).reversed())
                    .map(version -> DEBIAN_VERSIONS.resolve(version).resolve("bin"))
                    .toList();
        }
    }
}
