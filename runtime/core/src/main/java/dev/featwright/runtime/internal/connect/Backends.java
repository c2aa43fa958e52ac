package dev.featwright.runtime.internal.connect;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.mysql.Mysql;
import dev.featwright.runtime.internal.db.postgresql.Postgres;
import dev.featwright.runtime.internal.db.sqlite.Sqlite;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.Optional;

/** The one list of databases. */
public final class Backends {

    private Backends() {}

    public static Backend of(Dialect dialect) {
        return switch (dialect) {
            case SQLITE -> Sqlite.BACKEND;
            case POSTGRESQL -> Postgres.BACKEND;
            case MARIADB -> Mysql.MARIADB;
            case MYSQL -> Mysql.MYSQL;
        };
    }

    static Backend of(Connection connection, Optional<Dialect> named) throws SQLException {
        if (named.isPresent()) {
            return of(named.get());
        }
        DatabaseMetaData database = connection.getMetaData();
        String product = database.getDatabaseProductName();
        // MySQL's driver calls every server MySQL.
        if (product.equals("MySQL") && database.getDatabaseProductVersion().contains("MariaDB")) {
            return Mysql.MARIADB;
        }
        for (Dialect dialect : Dialect.values()) {
            if (dialect.product().equals(product)) {
                return of(dialect);
            }
        }
        throw new Failure(
                Stage.CONNECT,
                "Feature tables live in SQLite, PostgreSQL, MariaDB or MySQL, and this is " + product
                        + ". If it speaks the SQL of one of them, name that with dialect(...).");
    }
}
