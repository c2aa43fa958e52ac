package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.db.MultiRowSender;
import dev.featwright.runtime.internal.db.Protocol;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.sql.Sql;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** MariaDB's driver prepares on the client unless it is told otherwise, and all values then travel as text. */
final class MariaDbProtocol implements Protocol {

    private static final int TOO_MANY_PREPARED_STATEMENTS = 1461;
    private static final String DATA_TOO_LONG = "22001";

    /** Older drivers could reuse a statement that was prepared in another database. */
    private static final int FIRST_DRIVER_VERSION = 305;

    @Override
    public PreparedStatement prepare(Connection connection, String sql) throws SQLException {
        return canPrepareOnServer(connection, sql) ? Driver.prepare(connection, sql) : connection.prepareStatement(sql);
    }

    /** A parameter has another type in binary than in text, so a delta would not get the same values from the query. */
    @Override
    public Statement forSource(Connection connection, Sql query) throws SQLException {
        return query.parameters().isEmpty() && canPrepareOnServer(connection, query.text())
                ? Driver.prepare(connection, query.text())
                : Protocol.STANDARD.forSource(connection, query);
    }

    @Override
    public boolean isRefusal(SQLException failure) {
        return failure.getErrorCode() == TOO_MANY_PREPARED_STATEMENTS;
    }

    /** The server answers a larger packet by dropping the connection, which tells neither the row nor the cause. */
    @Override
    public void requireSendable(Session session, Batch rows, int row) throws SQLException {
        long bytes = 0;
        for (int column = 0; column < rows.width(); column++) {
            bytes += bytes(rows.vector(column), row);
        }
        if (bytes <= MultiRowSender.STATEMENT_BYTES) {
            return;
        }
        long most = session.number(MysqlSql.GET_LARGEST_PACKET.with());
        if (bytes > most) {
            throw new SQLException(
                    "the row " + Keys.leading(rows, 1).describe(row) + " has " + bytes
                            + " bytes, and the server's max_allowed_packet is " + most + ". Raise that, or store less",
                    DATA_TOO_LONG);
        }
    }

    private static long bytes(Vector cells, int row) {
        return cells.type() == ValueType.TEXT && !cells.isNull(row)
                ? ((String) cells.getObject(row)).getBytes(StandardCharsets.UTF_8).length
                : cells.weight(row);
    }

    /** The driver would read a brace as the start of an escape, and rewrite it. */
    private static boolean canPrepareOnServer(Connection connection, String sql) throws SQLException {
        return sql.indexOf('{') < 0
                && Mysql.isMariaDbDriver(connection)
                && version(connection.getMetaData()) >= FIRST_DRIVER_VERSION
                && Driver.isBehind(connection);
    }

    private static int version(DatabaseMetaData driver) {
        return 100 * driver.getDriverMajorVersion() + driver.getDriverMinorVersion();
    }

    /** A class of its own, so that the driver's classes are not needed until it is used. */
    private static final class Driver {

        static boolean isBehind(Connection connection) throws SQLException {
            return connection.isWrapperFor(org.mariadb.jdbc.Connection.class);
        }

        static PreparedStatement prepare(Connection connection, String sql) throws SQLException {
            return connection
                    .unwrap(org.mariadb.jdbc.Connection.class)
                    .prepareInternal(
                            sql,
                            Statement.NO_GENERATED_KEYS,
                            ResultSet.TYPE_FORWARD_ONLY,
                            ResultSet.CONCUR_READ_ONLY,
                            true);
        }
    }
}
