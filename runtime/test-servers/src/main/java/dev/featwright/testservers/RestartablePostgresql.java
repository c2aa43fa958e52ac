package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A PostgreSQL that one test has to itself, so that it may crash it. */
public final class RestartablePostgresql implements AutoCloseable {

    private final LocalPostgresql server;
    private final JdbcUrl url;

    private RestartablePostgresql(Path bin) throws IOException {
        server = new LocalPostgresql(bin, RandomNames.password());
        server.initialize();
        url = server.serve();
    }

    /** Empty when PostgreSQL is not installed on this machine. */
    public static Optional<RestartablePostgresql> start() throws IOException {
        Optional<Path> bin = LocalPostgresql.findBin();
        return bin.isEmpty() ? Optional.empty() : Optional.of(new RestartablePostgresql(bin.get()));
    }

    /** The JDBC URL, with credentials. It outlasts a restart. */
    public String url() {
        return url.text();
    }

    /** Stops it with no checkpoint. */
    public void crash() throws IOException {
        server.halt();
    }

    /** Starts it again after {@link #crash()}, and returns when it has recovered. */
    public void resume() throws IOException {
        server.serve();
    }

    @Override
    public void close() {
        server.stop();
    }
}
