package dev.featwright.testservers;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;

/** A database for one test. */
public final class TestDatabase implements AutoCloseable {

    interface Drop {
        void run() throws IOException, SQLException;
    }

    private final Engine engine;
    private final String name;
    private final String url;
    private final Drop drop;
    private final AtomicBoolean closed = new AtomicBoolean();

    TestDatabase(Engine engine, String name, String url, Drop drop) {
        this.engine = engine;
        this.name = name;
        this.url = url;
        this.drop = drop;
    }

    public Engine engine() {
        return engine;
    }

    public String name() {
        return name;
    }

    /** The JDBC URL with its credentials, which works in another process too. */
    public String url() {
        return url;
    }

    /** The URL with more driver parameters, given as {@code a=b&c=d}. */
    public String url(String extraParameters) {
        return extraParameters.isEmpty() ? url : url + (url.contains("?") ? "&" : "?") + extraParameters;
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    /** A data source with no pool: each call opens a connection. */
    public DataSource dataSource() {
        return new UnpooledDataSource(url);
    }

    /** Drops the database, even if connections to it are still open. */
    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        try {
            drop.run();
        } catch (IOException | SQLException e) {
            throw new IllegalStateException("Cannot drop " + this + ".", e);
        }
    }

    @Override
    public String toString() {
        return engine + " database " + name;
    }
}
