package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

class CallersTransactionTest {

    @OnEveryDatabase
    void aHandleWithoutATransactionCommitsAndStaysOpen(Db db) {
        try (Handle handle = db.jdbi().open()) {
            Routine.perform(db, ItemFeatureSet.on(handle));

            assertThat(handle.isClosed()).isFalse();
            assertThat(handle.isInTransaction()).isFalse();
        }
    }

    @OnEveryDatabase
    void theCallersRollbackUndoesTheRun(Db db) {
        Items.create(db, 2).run();

        try (Handle handle = db.jdbi().open()) {
            handle.begin();
            runOnUncommittedRow(db, handle.getConnection(), ItemFeatureSet.on(handle));
            handle.rollback();
        }

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
        assertThat(db.count("raw_items")).isEqualTo(2);
    }

    @OnEveryDatabase
    void aJdbiJoinsTheTransactionThatItHasOpen(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 2);
        pipeline.run();

        db.jdbi().useTransaction(handle -> runOnUncommittedRow(db, handle.getConnection(), pipeline));

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
    }

    @OnEveryDatabase
    void aBareConnectionInATransactionIsNotCommitted(Db db) throws SQLException {
        Items.create(db, 2).run();

        try (Connection connection = db.dataSource().getConnection()) {
            connection.setAutoCommit(false);
            runOnUncommittedRow(db, connection, ItemFeatureSet.on(Jdbi.create(connection)));
            connection.commit();
        }

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
    }

    /** As a framework does, the data source lends the transaction's connection and ignores its return. */
    @OnEveryDatabase
    void aManagedTransactionIsJoinedEvenBeforeItsFirstStatement(Db db) throws SQLException {
        Items.create(db, 2).run();
        Items.add(db, 3, 3);

        try (Connection connection = db.dataSource().getConnection()) {
            connection.setAutoCommit(false);
            DataSource managed = Proxies.dataSource(() -> Proxies.around(
                    Connection.class,
                    connection,
                    (method, arguments, original) -> method.equals("close") ? null : original.call()));

            assertThat(ItemFeatureSet.on(managed).run().inserted()).isEqualTo(1);
            assertThat(ItemFeatureDao.on(managed).count()).isEqualTo(3);
            connection.rollback();
        }

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase
    void aPoolThatNeverRollsBackIsNoTransactionOfTheCallers(Db db) throws SQLException {
        Items.create(db, 2);

        try (Connection connection = db.dataSource().getConnection()) {
            connection.setAutoCommit(false);
            AtomicBoolean lent = new AtomicBoolean();
            DataSource pool = Proxies.dataSource(() -> {
                if (lent.getAndSet(true)) {
                    throw new SQLException("the pool is empty");
                }
                return Proxies.around(Connection.class, connection, (method, arguments, original) -> {
                    lent.compareAndSet(method.equals("close"), false);
                    return method.equals("close") ? null : original.call();
                });
            });

            ItemFeatureSet.on(pool).run();

            assertThat(connection.getAutoCommit()).isFalse();
        }

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase
    void aFailureLeavesTheCallersWorkUsable(Db db) {
        db.execute("CREATE TABLE item_features (id BIGINT PRIMARY KEY, CHECK (id < 9))");
        Items.create(db, 2).run();
        Items.add(db, 3, 8);

        db.jdbi().useTransaction(handle -> {
            Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline =
                    ItemFeatureSet.on(handle).chunkSize(2);
            Db.executeOn(handle.getConnection(), "INSERT INTO raw_items VALUES (9, 'before', 9)");

            failureOf(Stage.WRITE, pipeline::run);
            failureOf(Stage.WRITE, pipeline.write(Write.OVERWRITE)::run);
            failureOf(Stage.INSPECT, pipeline.from("no_items")::run);
            failureOf(Stage.INSPECT, pipeline.into("no_features").dao()::stream);

            Db.executeOn(handle.getConnection(), "INSERT INTO raw_items VALUES (10, 'after', 10)");
        });

        assertThat(db.rows("SELECT label FROM raw_items WHERE id > 8 ORDER BY id"))
                .containsExactly("before", "after");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase(only = {Engine.SQLITE, Engine.POSTGRESQL})
    void ddlJoinsTheTransactionWhereItCan(Db db) {
        Items.create(db, 30);

        try (Handle handle = db.jdbi().open()) {
            handle.begin();
            Routine.perform(ItemFeatureSet.on(handle));
            handle.rollback();
        }

        assertThat(db.layout().hasTable("item_features")).isFalse();
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void ddlThatWouldCommitIsRefused(Db db) {
        Items.create(db, 2);

        try (Handle handle = db.jdbi().open()) {
            handle.begin();
            Db.executeOn(handle.getConnection(), "DELETE FROM raw_items");
            assertThat(failureOf(Stage.PLAN, ItemFeatureSet.on(handle)::run))
                    .hasMessageContainingAll("caller's transaction", "CREATE TABLE");
            handle.rollback();
        }

        assertThat(db.count("raw_items")).isEqualTo(2);
        assertThat(db.layout().hasTable("item_features")).isFalse();
    }

    private static void runOnUncommittedRow(
            Db db, Connection connection, Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline) {
        Db.executeOn(connection, "INSERT INTO raw_items VALUES (3, 'item 3', 3)");

        assertThat(counts(pipeline.fetch(Fetch.ALL).run())).isEqualTo("3 fetched, 1 inserted, 2 unchanged");
        assertThat(pipeline.dao().find(3)).contains(Items.features(3));
        assertThat(Items.stored(db)).as("what others see").isEqualTo(Items.upTo(2));
    }
}
