package dev.featwright.cli.internal.command;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.db.Login;
import dev.featwright.cli.internal.db.MissingFile;
import dev.featwright.cli.internal.db.Pools;
import dev.featwright.cli.internal.db.UrlOpener;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names the database. */
final class DatabaseOptions {

    private static final String URL_VARIABLE = "FEATWRIGHT_URL";

    @Option(names = "--url", paramLabel = "URL", description = "The database's JDBC URL. Default: FEATWRIGHT_URL.")
    @Nullable
    String url;

    @Option(
            names = "--user",
            paramLabel = "NAME",
            description = "Default: FEATWRIGHT_USER. The password is read from FEATWRIGHT_PASSWORD.")
    @Nullable
    String user;

    boolean isNamed(Invocation invocation) {
        return url != null
                || invocation.application().dataSource().isPresent()
                || invocation.variable(URL_VARIABLE).isPresent();
    }

    /** The application's own data source is left as it is. */
    DataSource pool(Invocation invocation, MissingFile missing, int size) {
        DataSource database = open(invocation, missing);
        if (url == null && invocation.application().dataSource().isPresent()) {
            return database;
        }
        HikariDataSource pool = Pools.of(database, size);
        invocation.atEnd(pool::close);
        return pool;
    }

    DataSource open(Invocation invocation, MissingFile missing) {
        Optional<DataSource> supplied = invocation.application().dataSource();
        if (url == null && supplied.isPresent()) {
            if (user != null) {
                throw Refusal.usage("--user needs --url: the application's own data source has its user.");
            }
            return invocation.cancellable(supplied.get()::getConnection);
        }
        String chosen = Optional.ofNullable(url)
                .or(() -> invocation.variable(URL_VARIABLE))
                .orElseThrow(() -> Refusal.usage(
                        "Name the database with --url or " + URL_VARIABLE + ", as in --url jdbc:sqlite:shop.db."));
        return invocation.cancellable(new UrlOpener(
                chosen, Login.of("--user", user, "FEATWRIGHT_", invocation::variable), missing, invocation::warn));
    }
}
