package dev.featwright.conformance.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.RunReport;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Timeout;

/** A run shares its connection, and on SQLite its file, with the application. */
class SharedConnectionTest {

    @OnEveryDatabase
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theUsersCodeCanUseTheConnectionBetweenChunks(Db db) {
        Items.create(db, 1).run();
        Items.add(db, 2, 4);
        List<String> seen = new ArrayList<>();

        RunReport report = db.jdbi()
                .inTransaction(handle -> ItemFeatureSet.on(handle)
                        .chunkSize(2)
                        .listener(chunk ->
                                seen.addAll(Db.rowsOn(handle.getConnection(), "SELECT count(*) FROM item_features")))
                        .run());

        assertThat(seen).containsExactly("3", "4");
        assertThat(report.joinedTransaction()).isTrue();
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void theSessionsLimitsDoNotCutTheSourceShort(Db db) {
        Items.create(db, 30);
        // While it streams, MySQL's driver sets its own ten minutes.
        String patient = "SELECT * FROM raw_items WHERE @@net_write_timeout >= 600";

        try (Handle handle = db.jdbi().open()) {
            Db.executeOn(handle.getConnection(), "SET sql_select_limit = 1, net_write_timeout = 7");

            assertThat(ItemFeatureSet.on(handle).from(patient).run().inserted()).isEqualTo(30);
            assertThat(Db.rowsOn(handle.getConnection(), "SELECT @@sql_select_limit, @@net_write_timeout"))
                    .containsExactly("1|7");
        }
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void norALookUpOrTheHistory(Db db) {
        Items.create(db, 2).run();
        Items.add(db, 3, 3);
        ItemFeatureSet.on(db.jdbi()).run();

        try (Handle handle = db.jdbi().open()) {
            Db.executeOn(handle.getConnection(), "SET sql_select_limit = 1");
            var pipeline = ItemFeatureSet.on(handle);

            assertThat(pipeline.dao().findAll(List.of(1L, 2L, 3L))).isEqualTo(Items.upTo(3));
            assertThat(pipeline.history()).extracting(PastRun::inserted).containsExactly(1L, 2L);
        }
    }

    /** The other writer never lets go, so a run that waited for its own default would meet the time-out. */
    @OnEveryDatabase(only = Engine.SQLITE)
    @Timeout(45)
    void lockTimeoutHoldsWhileReadersAreShutOut(Db db) throws SQLException {
        Items.create(db, 1).run();

        try (Connection other = db.database().connect()) {
            Db.executeOn(other, "BEGIN EXCLUSIVE");

            assertThatThrownBy(ItemFeatureSet.on(db.jdbi()).lockTimeout(Duration.ofMillis(50))::run)
                    .hasMessageContaining("locked");
        }
    }
}
