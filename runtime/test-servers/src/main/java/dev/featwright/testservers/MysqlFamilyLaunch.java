package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The steps that MariaDB and MySQL share on the way to a running server. */
final class MysqlFamilyLaunch {

    private final String driver;
    private final Workspace workspace;

    MysqlFamilyLaunch(String driver) throws IOException {
        this.driver = driver;
        this.workspace = Workspace.create(driver);
    }

    Path dataDirectory() {
        return workspace.resolve("data");
    }

    void initialize(Path program, String... options) throws IOException {
        workspace.run(command(program, options));
    }

    JdbcUrl serve(Path program, String urlParameters, String... options) throws IOException {
        String password = RandomNames.password();
        // Root gets the password too: it starts with none, and other local users can reach the port.
        Path accounts = Files.writeString(workspace.resolve("accounts.sql"), """
                ALTER USER root@localhost IDENTIFIED BY '%1$s';
                CREATE USER featwright IDENTIFIED BY '%1$s';
                GRANT ALL ON *.* TO featwright WITH GRANT OPTION;
                """.formatted(password));
        int port = Loopback.freePort();
        List<String> command = command(program, options);
        command.addAll(List.of(
                "--bind-address=" + Loopback.ADDRESS,
                "--port=" + port,
                "--socket=" + workspace.resolve("socket"),
                "--init-file=" + accounts));
        command.addAll(Settings.SYSTEM.ifQuick(
                "--innodb-flush-log-at-trx-commit=2",
                "--innodb-flush-method=nosync",
                "--innodb-doublewrite=OFF",
                "--innodb-file-per-table=OFF",
                "--loose-innodb-log-writer-threads=OFF",
                "--loose-debug-no-sync"));
        JdbcUrl url =
                JdbcUrl.onLoopback(driver, port, "", "user=featwright&password=" + password + "&" + urlParameters);
        workspace.serve(command, url);
        return url;
    }

    private List<String> command(Path program, String... options) {
        // A server that starts deletes the temporary tables it finds, so each needs a tmpdir of its own.
        List<String> command = new ArrayList<>(List.of(
                program.toString(),
                "--no-defaults",
                "--datadir=" + dataDirectory(),
                "--tmpdir=" + workspace.directory()));
        if (Programs.RUN_AS_ROOT) {
            command.add("--user=root");
        }
        command.addAll(List.of(options));
        return command;
    }
}
