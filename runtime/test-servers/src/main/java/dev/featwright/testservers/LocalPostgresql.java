package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Starts the PostgreSQL that is installed on this machine. */
final class LocalPostgresql {

    private static final Path DEBIAN_VERSIONS = Path.of("/usr/lib/postgresql");

    private final String password;
    private final Path bin;
    private final Workspace workspace;
    private final List<String> switchUser;
    private int port;

    LocalPostgresql(Path bin, String password) throws IOException {
        this.bin = bin;
        this.password = password;
        this.workspace = Workspace.create("postgresql");
        Files.writeString(workspace.resolve("password"), password);
        Files.writeString(workspace.resolve("pgpass"), "*:*:*:featwright:" + password);
        this.switchUser = Programs.RUN_AS_ROOT ? runAs(OrdinaryUser.takeOver(workspace.directory())) : List.of();
    }

    static Optional<JdbcUrl> start() throws IOException {
        Optional<Path> bin = findBin();
        if (bin.isEmpty()) {
            return Optional.empty();
        }
        LocalPostgresql server = new LocalPostgresql(bin.get(), RandomNames.password());
        server.initialize();
        return Optional.of(server.serve());
    }

    void initialize() throws IOException {
        // --no-sync concerns initdb alone.
        List<String> command = command(
                "initdb",
                "-D",
                data(),
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync",
                "--username=featwright",
                "--auth=scram-sha-256",
                "--pwfile=" + workspace.resolve("password"));
        // SCRAM hashes a password 4,096 times for each connection.
        command.addAll(Settings.SYSTEM.ifQuick("--auth=md5"));
        workspace.run(command);
    }

    /** In place of {@link #initialize}: it becomes a hot standby of a server with the same password. */
    void follow(LocalPostgresql primary) throws IOException {
        // libpq ignores a password file that others can read.
        Path passwords =
                Files.setPosixFilePermissions(workspace.resolve("pgpass"), Set.of(PosixFilePermission.OWNER_READ));
        workspace.run(command(
                "pg_basebackup",
                "-D",
                data(),
                "--dbname=host=%s port=%d user=featwright passfile='%s'"
                        .formatted(Loopback.ADDRESS, primary.port, passwords),
                "--write-recovery-conf",
                "--checkpoint=fast",
                "--no-sync"));
    }

    JdbcUrl serve(String... settings) throws IOException {
        if (port == 0) {
            port = Loopback.freePort();
        }
        JdbcUrl url = JdbcUrl.onLoopback("postgresql", port, "postgres", "user=featwright&password=" + password);
        // Killed outright, it would leave its shared memory behind.
        workspace.stopWith(command("pg_ctl", "stop", "-D", data(), "--mode=immediate"));
        List<String> command = command(
                "postgres",
                "-D",
                data(),
                "--listen_addresses=" + Loopback.ADDRESS,
                "--port=" + port,
                "--unix_socket_directories=");
        command.addAll(Settings.SYSTEM.ifQuick("--fsync=off", "--full_page_writes=off"));
        command.addAll(List.of(settings));
        workspace.serve(command, url);
        return url;
    }

    /** Keeps the data, for {@link #serve}. */
    void halt() throws IOException {
        workspace.halt();
    }

    void stop() {
        workspace.close();
    }

    private String data() {
        return workspace.resolve("data").toString();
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
    static Optional<Path> findBin() throws IOException {
        List<Path> bins = new ArrayList<>();
        for (Path initdb : Programs.findAll("initdb").toList()) {
            // A folder of links may hold only some of the programs.
            bins.add(initdb.toRealPath().getParent());
        }
        bins.addAll(debianBinsNewestFirst());
        return bins.stream()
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
