package dev.featwright.samples.benchmarks.training;

import dev.featwright.samples.benchmarks.db.DriverOptions;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import javax.sql.DataSource;

/**
 * Finds each spine row's last row in each history through the table's key.
 *
 * @param spine a relation with the columns of {@code cohort}
 */
record CorrelatedJoin(Engine engine, String spine) {

    /** The limit keeps the order. Neighbours then find the same pages, but the rows come in another order than the spine's. */
    static final String SORTED_SPINE = "(SELECT * FROM cohort ORDER BY account_id LIMIT 9223372036854775807)";

    private static final int FETCH_ROWS = 10_000;

    /** SQLite gets a cache that holds both tables. */
    static String driverOptions(Engine engine) {
        String tuning = switch (engine) {
            case SQLITE -> "&cache_size=-262144";
            case POSTGRESQL -> "&options=-c%20jit=off%20-c%20work_mem=128MB";
            case MARIADB, MYSQL -> "";
        };
        return new DriverOptions(engine).prepared() + tuning;
    }

    Checksum run(DataSource database) throws SQLException {
        Checksum checksum = new Checksum();
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(false);
            try (PreparedStatement query = connection.prepareStatement(sql())) {
                query.setFetchSize(new DriverOptions(engine).fetchSize(FETCH_ROWS));
                try (ResultSet rows = query.executeQuery()) {
                    while (rows.next()) {
                        read(rows, checksum);
                    }
                }
            }
            connection.commit();
        }
        return checksum;
    }

    private String sql() {
        // SQLite's driver parses a time more slowly than SQLite does.
        return "SELECT c.account_id, " + (engine == Engine.SQLITE ? "unixepoch(c.cutoff)" : "c.cutoff")
                + ", c.churned, s.balance, s.credit_used, s.late_days, u.logins, u.minutes, u.mobile FROM " + spine
                + " c"
                + join("standing_features", "s", "closed_at") + join("usage_features", "u", "measured_at");
    }

    private String join(String table, String alias, String time) {
        String last =
                "FROM %1$s h WHERE h.account_id = c.account_id AND h.%3$s <= c.cutoff ORDER BY h.%3$s DESC LIMIT 1";
        String join = switch (engine) {
            case SQLITE -> " LEFT JOIN %1$s %2$s ON %2$s.rowid = (SELECT h.rowid " + last + ")";
            case POSTGRESQL -> " LEFT JOIN LATERAL (SELECT * " + last + ") %2$s ON TRUE";
            case MARIADB, MYSQL ->
                " LEFT JOIN %1$s %2$s ON %2$s.account_id = c.account_id AND %2$s.%3$s = (SELECT h.%3$s " + last + ")";
        };
        return join.formatted(table, alias, time);
    }

    private void read(ResultSet row, Checksum checksum) throws SQLException {
        long seconds = engine == Engine.SQLITE
                ? row.getLong(2)
                : row.getObject(2, LocalDateTime.class).toEpochSecond(ZoneOffset.UTC);
        checksum.add(row.getLong(1), false);
        checksum.add(seconds * 1_000_000, false);
        checksum.add(row.getBoolean(3) ? 1 : 0, false);
        // A row that was found has no NULL, so one test serves all its columns.
        double balance = row.getDouble(4);
        boolean noStanding = row.wasNull();
        checksum.add(balance, noStanding);
        checksum.add(row.getDouble(5), noStanding);
        checksum.add(row.getLong(6), noStanding);
        long logins = row.getLong(7);
        boolean noUsage = row.wasNull();
        checksum.add(logins, noUsage);
        checksum.add(row.getDouble(8), noUsage);
        checksum.add(row.getBoolean(9) ? 1 : 0, noUsage);
        checksum.endRow();
    }
}
