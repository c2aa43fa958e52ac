package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.internal.sql.FixedSql;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One connection, and the one place where statements reach it. They go straight to JDBC, since Jdbi's template engine
 * and parser would alter the user's SQL.
 */
public final class Session implements AutoCloseable {

    @FunctionalInterface
    public interface RowMapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    @FunctionalInterface
    public interface Use {
        /** Must close any result that it opens. */
        void accept(PreparedStatement statement) throws SQLException;
    }

    /** A statement of more parameters takes much memory, and gains little by being kept. */
    private static final int MOST_KEPT_PARAMETERS = 4096;

    private final Connection connection;
    private final KeptStatements kept;
    private final Backend backend;
    private final Duration patience;
    private final Consumer<String> log;
    private final Runnable release;
    private final boolean joined;

    private String latestClause = "";
    private Optional<Scope> transaction = Optional.empty();

    /** A connection whose auto-commit is off is taken to be in the caller's transaction. */
    public Session(
            Connection connection,
            KeptStatements kept,
            Backend backend,
            Duration patience,
            Consumer<String> log,
            Runnable release)
            throws SQLException {
        this.connection = connection;
        this.kept = kept;
        this.backend = backend;
        this.patience = patience;
        this.log = log;
        this.release = release;
        this.joined = !connection.getAutoCommit();
    }

    public Connection connection() {
        return connection;
    }

    public Backend backend() {
        return backend;
    }

    /** How long to wait for another writer. */
    public Duration patience() {
        return patience;
    }

    /** Whether the work is part of a transaction that the caller will end. */
    public boolean joined() {
        return joined;
    }

    /** The scope that began the open transaction, or set its savepoint. */
    Optional<Scope> transaction() {
        return transaction;
    }

    void transaction(Optional<Scope> owner) {
        transaction = owner;
    }

    void latestClause(String clause) {
        latestClause = clause;
    }

    /** A query in the form that sees what earlier writers committed, even from an older snapshot. */
    public String latest(String query) {
        return latestClause.isEmpty() ? query : query + latestClause;
    }

    public Sql latest(Sql query) {
        return new Sql(latest(query.text()), query.parameters());
    }

    /** The same for the subqueries of a fixed statement, each of which ends in {@code {latest}}. */
    public Sql latestWithin(Sql query) {
        return new Sql(query.text().replace("{latest}", latestClause), query.parameters());
    }

    /** For a query of many rows that may run outside a scope. */
    public Sql uncut(Sql query) {
        return new Sql(backend.reader().uncut(query.text()), query.parameters());
    }

    /** Notes a statement that runs through a driver's own interface. */
    public void log(String sql) {
        log.accept(sql);
    }

    public PreparedStatement prepare(String sql) throws SQLException {
        log(sql);
        return Statements.uncapped(connection.prepareStatement(sql));
    }

    /** Prepares a statement whose placeholder stands for {@code count} groups of {@code width} parameters. */
    public PreparedStatement prepare(String sql, String placeholder, int count, int width) throws SQLException {
        log(sql);
        return Statements.uncapped(connection.prepareStatement(Placeholders.marks(sql, placeholder, count, width)));
    }

    /** Lends a statement that stays prepared for as long as the connection is ours, or the caller's handle is open. */
    public void reuse(String sql, Use use) throws SQLException {
        log(sql);
        lend(sql, () -> sql, protocolForFewRows(), use);
    }

    /** The same, for a statement that moves many rows. */
    public void reuseInBulk(String sql, Use use) throws SQLException {
        log(sql);
        lend(sql, () -> sql, backend.protocol(), use);
    }

    /**
     * The same, for a statement whose placeholder stands for {@code count} groups of {@code width} parameters.
     *
     * @param full whether that is the most that the caller ever sends. A server that kept a statement for every count would run out.
     */
    public void reuse(String sql, String placeholder, int count, int width, boolean full, Use use) throws SQLException {
        if (!full && count * width > MOST_KEPT_PARAMETERS) {
            try (PreparedStatement statement = prepare(sql, placeholder, count, width)) {
                use.accept(statement);
            }
            return;
        }
        log(sql);
        lend(
                List.of(sql, count, width),
                () -> Placeholders.marks(sql, placeholder, count, width),
                full ? backend.protocol() : count == 1 ? protocolForFewRows() : Protocol.STANDARD,
                use);
    }

    /** Preparing on the server costs more than one use of a small statement gains. */
    private Protocol protocolForFewRows() {
        return kept.outlastsCall() ? backend.protocol() : Protocol.STANDARD;
    }

    private void lend(Object key, Supplier<String> sql, Protocol protocol, Use use) throws SQLException {
        PreparedStatement statement = kept.take(key);
        try {
            lend(
                    key,
                    statement != null ? statement : Statements.uncapped(protocol.prepare(connection, sql.get())),
                    use);
        } catch (SQLException e) {
            if (!protocol.isRefusal(e)) {
                throw e;
            }
            lend(key, Statements.uncapped(Protocol.STANDARD.prepare(connection, sql.get())), use);
        }
    }

    /** A statement that has failed is not kept: SQLite's driver has closed it underneath. */
    private void lend(Object key, PreparedStatement statement, Use use) throws SQLException {
        try {
            use.accept(statement);
            statement.clearParameters();
        } catch (SQLException | RuntimeException e) {
            try (statement) {
                throw e;
            }
        }
        kept.keep(key, statement);
    }

    /** Runs a statement, and gives it open, for its results. */
    public Statement open(Sql sql, Statements.Tuning tuning) throws SQLException {
        return open(sql, Protocol.STANDARD, tuning);
    }

    public Statement open(Sql sql, Protocol protocol, Statements.Tuning tuning) throws SQLException {
        log(sql.text());
        try {
            return Statements.execute(protocol.forSource(connection, sql), sql, backend.binder(), tuning);
        } catch (SQLException e) {
            if (!protocol.isRefusal(e)) {
                throw e;
            }
            return open(sql, tuning);
        }
    }

    public void execute(Sql sql) throws SQLException {
        if (sql.parameters().isEmpty()) {
            open(sql, statement -> {}).close();
            return;
        }
        reuse(sql.text(), statement -> {
            Statements.bind(statement, sql, backend.binder());
            if (statement.execute()) {
                statement.getResultSet().close();
            }
        });
    }

    /** Runs statements that take no parameters and give no rows, in one round trip where the driver can. */
    public void executeAll(List<FixedSql> statements) throws SQLException {
        try (Statement batch = connection.createStatement()) {
            for (FixedSql statement : statements) {
                log(statement.text());
                batch.addBatch(statement.text());
            }
            batch.executeBatch();
        }
    }

    public <T> List<T> list(Sql query, RowMapper<T> mapper) throws SQLException {
        try (Statement statement = open(query, tuned -> {})) {
            return drain(statement.getResultSet(), mapper);
        }
    }

    /** The same, for a query that comes in call after call and holds none of the user's SQL. It stays prepared. */
    public <T> List<T> listPrepared(Sql query, RowMapper<T> mapper) throws SQLException {
        List<T> result = new ArrayList<>();
        reuse(query.text(), statement -> {
            Statements.bind(statement, query, backend.binder());
            result.addAll(drain(statement.executeQuery(), mapper));
        });
        return result;
    }

    private static <T> List<T> drain(ResultSet rows, RowMapper<T> mapper) throws SQLException {
        try (rows) {
            List<T> result = new ArrayList<>();
            while (rows.next()) {
                result.add(mapper.map(rows));
            }
            return result;
        }
    }

    /** The first column of a query's only row. */
    public String text(Sql query) throws SQLException {
        return list(query, row -> row.getString(1)).get(0);
    }

    public long number(Sql query) throws SQLException {
        return list(query, row -> row.getLong(1)).get(0);
    }

    @Override
    public void close() {
        release.run();
    }
}
