package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Pools;
import dev.featwright.conformance.support.TwoConnections;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.Handle;

class SettingsTest {

    @OnEveryDatabase
    void areRestoredAfterRunsThatSucceedAndFail(Db db) throws SQLException {
        try (Handle handle = db.jdbi().open()) {
            List<Object> before = customise(db, handle.getConnection());

            Routine.perform(db, ItemFeatureSet.on(handle));
            assertThat(settings(db, handle.getConnection())).isEqualTo(before);

            handle.begin();
            List<Object> inTransaction = settings(db, handle.getConnection());
            ItemFeatureSet.on(handle).write(Write.OVERWRITE).run();
            assertThat(settings(db, handle.getConnection())).isEqualTo(inTransaction);
            failureOf(Stage.COMPUTE, ItemFeatureSet.on(handle).from("SELECT 99 AS id, 'x' AS label, -1 AS price")::run);
            assertThat(settings(db, handle.getConnection())).isEqualTo(inTransaction);
            handle.rollback();
        }
    }

    @OnEveryDatabase
    void areRestoredOnBothConnections(Db db) throws SQLException {
        Items.create(db, 30);
        try (HikariDataSource pool = Pools.of(db.dataSource(), 2, true)) {
            List<Object> before;
            try (Connection first = pool.getConnection();
                    Connection second = pool.getConnection()) {
                before = List.of(customise(db, first), customise(db, second));
            }

            TwoConnections.run(ItemFeatureSet.on(pool));

            try (Connection first = pool.getConnection();
                    Connection second = pool.getConnection()) {
                assertThat(List.<Object>of(settings(db, first), settings(db, second)))
                        .isEqualTo(before);
            }
        }
    }

    private static List<Object> customise(Db db, Connection connection) throws SQLException {
        db.pick(
                        List.of("PRAGMA busy_timeout = 1234", "PRAGMA cache_size = 77"),
                        List.of(
                                "SET TimeZone = 'Asia/Tokyo'",
                                "SET lock_timeout = '77s'",
                                "SET default_transaction_isolation = 'repeatable read'"),
                        List.of("SET time_zone = '+09:00', lock_wait_timeout = 77, sql_mode = 'ANSI_QUOTES'"))
                .forEach(sql -> Db.executeOn(connection, sql));
        return settings(db, connection);
    }

    private static List<Object> settings(Db db, Connection connection) throws SQLException {
        String query = db.pick(
                "SELECT * FROM pragma_busy_timeout, pragma_cache_size, pragma_journal_mode, pragma_synchronous",
                "SELECT name, setting FROM pg_settings WHERE source = 'session' OR name = 'transaction_isolation' ORDER BY name",
                "SELECT @@time_zone, @@lock_wait_timeout, @@innodb_lock_wait_timeout, @@sql_mode, @@autocommit");
        return List.of(
                Db.rowsOn(connection, query),
                connection.getAutoCommit(),
                connection.getTransactionIsolation(),
                connection.isReadOnly());
    }

    @OnEveryDatabase(only = Engine.MARIADB)
    void aServerThatPreparesNoMoreStatementsIsServedInText(Db db) {
        var pipeline = Items.create(db, 1100);
        String before = db.rows("SELECT @@global.max_prepared_stmt_count").get(0);
        db.execute("SET GLOBAL max_prepared_stmt_count = 0");
        try {
            assertThat(pipeline.run().inserted()).isEqualTo(1100);
            db.execute("UPDATE item_features SET doubled = 0");
            assertThat(pipeline.fetch(Fetch.ALL).run().updated()).isEqualTo(1100);
            assertThat(pipeline.dao().find(7)).contains(Items.features(7));
        } finally {
            db.execute("SET GLOBAL max_prepared_stmt_count = " + before);
        }
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(1100));
    }
}
