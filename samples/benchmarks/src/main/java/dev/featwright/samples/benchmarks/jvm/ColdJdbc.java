package dev.featwright.samples.benchmarks.jvm;

import dev.featwright.samples.benchmarks.shape.Order;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The same in plain JDBC. It is handed its SQL, as a real job has it in constants: any DDL, a query and an upsert. */
final class ColdJdbc {

    private ColdJdbc() {}

    public static void main(String[] args) throws SQLException {
        try (Connection connection = DriverManager.getConnection(System.getenv(ChildJvm.URL_VARIABLE));
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            if (!args[0].isEmpty()) {
                statement.execute(args[0]);
            }
            try (ResultSet rows = statement.executeQuery(args[1]);
                    PreparedStatement write = connection.prepareStatement(args[2])) {
                while (rows.next()) {
                    Order.read(rows).bind(write);
                    write.addBatch();
                }
                write.executeBatch();
            }
            connection.commit();
        }
        System.out.println(System.currentTimeMillis());
    }
}
