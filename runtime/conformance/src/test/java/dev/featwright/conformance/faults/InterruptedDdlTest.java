package dev.featwright.conformance.faults;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.conformance.support.Tables;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import javax.sql.DataSource;

/** Where DDL commits by itself, a run that loses a race for one statement has still made those before it. */
class InterruptedDdlTest {

    @OnEveryDatabase
    void reportsTheTableThatItMadeBeforeAStatementFailed(Db db) {
        Tallies.createSource(db);
        AtomicBoolean failed = new AtomicBoolean();
        DataSource database = failingOnce(db, "featwright_runs", failed);

        RunReport report = outcome(Tallies.on(database, false));

        assertThat(failed).isTrue();
        assertThat(report.tableCreated()).isEqualTo(db.pick(false, false, true));
        assertThat(Tables.names(db).contains("tallies")).isEqualTo(report.tableCreated());
    }

    @OnEveryDatabase
    void reportsTheColumnThatItAddedBeforeAStatementFailed(Db db) {
        Tallies.createSource(db);
        Tallies.on(db.dataSource(), false).run();
        AtomicBoolean failed = new AtomicBoolean();
        DataSource database = failingOnce(db, "_opening", failed);

        RunReport report = outcome(Tallies.on(database, true));

        assertThat(failed).isTrue();
        assertThat(report.columnsAdded()).isEqualTo(db.pick(List.of(), List.of(), List.of("opening")));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void stopsWhereTheBookkeepingIsNeverSeenWhole(Db db) {
        Tallies.createSource(db);
        Tallies.on(db.dataSource(), false).run();
        AtomicInteger listings = new AtomicInteger();
        // The listing for the plan is whole, so no DDL is due.
        Function<Object, PreparedStatement> everyOtherCutShort =
                listing -> Proxies.around(PreparedStatement.class, listing, (method, arguments, original) -> {
                    if (method.equals("executeQuery")) {
                        ((Statement) listing).setMaxRows(listings.incrementAndGet() % 2);
                    }
                    return original.call();
                });
        DataSource database = Proxies.dataSource(() -> Proxies.around(
                Connection.class,
                db.dataSource().getConnection(),
                (method, arguments, original) -> method.equals("prepareStatement")
                                && arguments[0].toString().contains("featwright_*")
                        ? everyOtherCutShort.apply(original.call())
                        : original.call()));

        assertThat(failureOf(Stage.DDL, Tallies.on(database, false)::run))
                .hasMessageContaining("does not list all the featwright_* tables");
    }

    private static RunReport outcome(Pipeline<?, ?, ?> pipeline) {
        try {
            return pipeline.run();
        } catch (FeatwrightException e) {
            assertThat(e.stage()).isEqualTo(Stage.DDL);
            return e.report();
        }
    }

    private static DataSource failingOnce(Db db, String name, AtomicBoolean failed) {
        Proxies.Interceptor check = (method, arguments, original) -> {
            if (arguments.length > 0
                    && arguments[0] instanceof String sql
                    && sql.matches("(?s)(CREATE|ALTER) .*")
                    && sql.contains(name)
                    && !failed.getAndSet(true)) {
                throw new SQLException("injected");
            }
            return original.call();
        };
        return Proxies.dataSource(() -> Proxies.around(
                Connection.class,
                db.dataSource().getConnection(),
                (method, arguments, original) -> method.equals("createStatement")
                        ? Proxies.around(Statement.class, original.call(), check)
                        : check.intercept(method, arguments, original)));
    }
}
