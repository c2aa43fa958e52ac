package dev.featwright.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tables, columns and indexes of a database, as its driver sees them. */
public record Layout(Connection connection) {

    public boolean hasTable(String table) {
        return !columns(table).isEmpty();
    }

    public List<String> columns(String table) {
        try (ResultSet rows = connection.getMetaData().getColumns(connection.getCatalog(), null, table, "%")) {
            List<String> names = new ArrayList<>();
            while (rows.next()) {
                names.add(rows.getString("COLUMN_NAME"));
            }
            return names;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The columns of each index that is not unique, as in {@code a,b}. */
    public List<String> indexes(String table) {
        // This also makes SQLite's driver notice what other connections have changed.
        assertThat(hasTable(table)).as("%s exists", table).isTrue();
        try (ResultSet rows =
                connection.getMetaData().getIndexInfo(connection.getCatalog(), null, table, false, true)) {
            Map<String, String> indexes = new TreeMap<>();
            while (rows.next()) {
                if (rows.getBoolean("NON_UNIQUE")) {
                    indexes.merge(rows.getString("INDEX_NAME"), rows.getString("COLUMN_NAME"), (a, b) -> a + "," + b);
                }
            }
            return List.copyOf(indexes.values());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
