package dev.featwright.samples.benchmarks.runs;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.shape.JdbcRows;
import dev.featwright.samples.benchmarks.shape.Shape;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Collectors;
import javax.sql.DataSource;

/** The job as an expert writes it by hand: a cursor, large batches that the driver rewrites, and one transaction. */
public final class JdbcContender implements Contender {

    private static final int BATCH_SIZE = 5_000;

    /** A statement, and a pool with the driver options that suit it. */
    private record Writer(String sql, DataSource pool) {}

    private final String name;
    private final String table;
    private final Shape shape;
    private final EngineSql sql;
    private final String select;
    private final DataSource readers;
    private final Writer newRows;
    private final Writer anyRows;

    private JdbcContender(String name, String table, Bench bench, Shape shape, boolean insertsNewRows)
            throws SQLException {
        this.name = name;
        this.table = table;
        this.shape = shape;
        this.sql = bench.sql();
        this.select = shape.sourceColumns().stream()
                .map(column -> "s." + column.name())
                .collect(Collectors.joining(", ", "SELECT ", " FROM " + shape.sourceTable() + " s"));
        this.readers = bench.pool(sql.preparedOptions());
        this.anyRows = new Writer(sql.upsert(table, shape.featureColumns()), bench.pool(sql.upsertOptions()));
        this.newRows = insertsNewRows
                ? new Writer(sql.insert(table, shape.featureColumns()), bench.pool(sql.insertOptions()))
                : anyRows;
    }

    /** Writes every row with an upsert that skips unchanged ones. */
    public static Contender upserting(Bench bench, Shape shape) throws SQLException {
        return new JdbcContender("JDBC upsert", "upserted_features", bench, shape, false);
    }

    /** Has a second path for rows that it knows to be new: a plain insert. */
    public static Contender inserting(Bench bench, Shape shape) throws SQLException {
        return new JdbcContender("JDBC insert", "inserted_features", bench, shape, true);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String table() {
        return table;
    }

    @Override
    public void firstLoad() throws SQLException {
        try (Connection connection = newRows.pool().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql.createTable(table, shape.featureColumns()));
        }
        transfer(select, newRows);
    }

    @Override
    public void addMissing() throws SQLException {
        transfer(select + sql.whereMissing(table, shape.featureColumns().get(0).name()), newRows);
    }

    @Override
    public void refresh() throws SQLException {
        transfer(select, anyRows);
    }

    private void transfer(String query, Writer writer) throws SQLException {
        try (Connection writing = writer.pool().getConnection()) {
            writing.setAutoCommit(false);
            if (sql.engine() == Engine.SQLITE) {
                // A second connection's cursor would keep this one from spilling its cache.
                copy(writing, query, writing, writer.sql());
            } else {
                // A write on the cursor's own connection would make MariaDB's driver buffer the whole result.
                try (Connection reading = readers.getConnection()) {
                    reading.setAutoCommit(false);
                    copy(reading, query, writing, writer.sql());
                    reading.commit();
                }
            }
            writing.commit();
        }
    }

    private void copy(Connection reading, String query, Connection writing, String statement) throws SQLException {
        JdbcRows code = shape.jdbc(sql.engine());
        try (PreparedStatement read = reading.prepareStatement(query);
                PreparedStatement write = writing.prepareStatement(statement)) {
            read.setFetchSize(sql.fetchSize(BATCH_SIZE));
            try (ResultSet rows = read.executeQuery()) {
                for (long count = 1; rows.next(); count++) {
                    code.bindFeatures(rows, write);
                    write.addBatch();
                    if (count % BATCH_SIZE == 0) {
                        write.executeBatch();
                    }
                }
            }
            write.executeBatch();
        }
    }
}
