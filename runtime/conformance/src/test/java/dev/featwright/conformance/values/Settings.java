package dev.featwright.conformance.values;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import java.util.List;
import java.util.stream.Stream;

/** Settings of drivers and sessions that must not change any answer. */
public final class Settings {
    private static final List<String> SQLITE = List.of(
            "date_class=TEXT&date_string_format=dd.MM.yyyy&transaction_mode=IMMEDIATE",
            "date_class=REAL&date_precision=SECONDS&transaction_mode=EXCLUSIVE",
            "journal_mode=WAL&case_sensitive_like=true");
    private static final List<String> POSTGRESQL = List.of(
            "prepareThreshold=-1",
            "preferQueryMode=simple",
            "stringtype=unspecified&reWriteBatchedInserts=true&prepareThreshold=1",
            "binaryTransfer=false&options=-c%20IntervalStyle=sql_standard%20-c%20bytea_output=escape",
            "options=-c%20extra_float_digits=0");
    private static final List<String> MARIADB_DRIVER = List.of(
            "useServerPrepStmts=true&tinyInt1isBit=false&yearIsDateType=false",
            "useServerPrepStmts=false&useBulkStmts=false&useBulkStmtsForInserts=false&sessionVariables=sql_mode=''",
            "connectionTimeZone=-08:00&forceConnectionTimeZoneToSession=true&preserveInstants=true",
            "sessionVariables=sql_mode='NO_BACKSLASH_ESCAPES,ANSI_QUOTES'");
    private static final List<String> MYSQL_DRIVER = List.of(
            "zeroDateTimeBehavior=CONVERT_TO_NULL&jdbcCompliantTruncation=false&sessionVariables=sql_mode=''"
                    + "&maxRows=1&useAffectedRows=true",
            "useServerPrepStmts=true&useCursorFetch=true&rewriteBatchedStatements=true&tinyInt1isBit=false"
                    + "&connectionTimeZone=-08:00&forceConnectionTimeZoneToSession=true&preserveInstants=true"
                    // What HikariCP's manual recommends.
                    + "&cachePrepStmts=true&useLocalSessionState=true&cacheResultSetMetadata=true"
                    + "&cacheServerConfiguration=true&elideSetAutoCommits=true");

    /** Driver parameters. They print without the URL, which holds a password. */
    public record Setting(String driver, String parameters) {
        public HikariDataSource open(Db db) {
            String url = db.database().url(parameters).replaceFirst("^jdbc:\\w+", "jdbc:" + driver);
            return Pools.open(
                    url.replaceFirst("sslMode=\\w+", driver.equals("mysql") ? "sslMode=DISABLED" : "sslMode=disable"));
        }
    }

    private Settings() {}

    /** MariaDB and MySQL are each reached through both drivers. */
    public static List<Setting> of(Db db) {
        return switch (db.engine()) {
            case SQLITE -> with("sqlite", SQLITE).toList();
            case POSTGRESQL -> with("postgresql", POSTGRESQL).toList();
            case MARIADB ->
                Stream.of(
                                with("mariadb", MARIADB_DRIVER),
                                with("mysql", MYSQL_DRIVER),
                                with("mariadb", List.of("sessionVariables=sql_mode='EMPTY_STRING_IS_NULL'")))
                        .flatMap(settings -> settings)
                        .toList();
            case MYSQL ->
                Stream.concat(with("mysql", MYSQL_DRIVER), with("mariadb", MARIADB_DRIVER.subList(0, 2)))
                        .toList();
        };
    }

    private static Stream<Setting> with(String driver, List<String> parameters) {
        return parameters.stream().map(text -> new Setting(driver, text));
    }
}
