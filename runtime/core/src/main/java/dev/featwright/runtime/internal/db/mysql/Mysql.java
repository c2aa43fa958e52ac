package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.internal.db.Backend;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Staging;
import dev.featwright.runtime.internal.sql.Syntax;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Puts the parts of MariaDB and of MySQL together. */
public final class Mysql {

    /** A comment that starts with an exclamation mark is code. */
    static final Syntax SYNTAX = new Syntax(
            '`',
            UnaryOperator.identity(),
            Syntax::lowerCase,
            Pattern.compile(
                    "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|/\\*M?!.*?\\*/", Pattern.DOTALL),
            Pattern.compile("(?:#|--(?=\\s|$))[^\\n]*+"),
            1);

    public static final Backend MARIADB = backend(
            Dialect.MARIADB,
            "utf8mb4_nopad_bin",
            (session, sql, table) -> isMariaDbDriver(session.connection())
                    ? new BulkLoader(session, sql)
                    : new MysqlLoader(session, sql));

    public static final Backend MYSQL =
            backend(Dialect.MYSQL, "utf8mb4_0900_bin", (session, sql, table) -> new MysqlLoader(session, sql));

    private Mysql() {}

    static boolean isMariaDbDriver(Connection connection) throws SQLException {
        return connection.getMetaData().getDriverName().contains("MariaDB");
    }

    private static Backend backend(Dialect dialect, String exactCollation, Loader.Factory loaders) {
        return new Backend(
                dialect,
                SYNTAX,
                new MysqlCatalogue(exactCollation),
                new MysqlMender(),
                new MysqlScopes(),
                new MysqlReader(),
                new MysqlBinder(),
                new MariaDbProtocol(),
                (session, sql, table) -> {
                    MysqlEncoding.requireUnicode(session);
                    return loaders.open(session, sql, table);
                },
                new Backend.BookTypes("LONGTEXT", "LONGBLOB", " ENGINE = InnoDB COLLATE = " + exactCollation),
                Optional.of(new Staging(List.of(MysqlSql.CREATE_STAGE), MysqlSql.STAGE)));
    }
}
