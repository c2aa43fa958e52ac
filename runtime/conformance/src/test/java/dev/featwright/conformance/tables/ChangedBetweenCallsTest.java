package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

/** A table's shape is remembered from call to call, which must never hide a change to it. */
class ChangedBetweenCallsTest {

    private static final List<ItemFeatures> PRECISE = List.of(new ItemFeatures(1, 0.1234567890123, "precise"));

    @OnEveryDatabase
    void aTableThatHasNotChangedIsNotDescribedAgain(Db db) {
        ItemFeatureDao dao = warm(ItemFeatureDao.on(db.jdbi()));
        String columns = db.pick("pragma_table_xinfo", "format_type", "information_schema.columns");

        assertThat(db.log().during(() -> dao.upsert(PRECISE))).noneMatch(sql -> sql.contains(columns));

        db.execute("ALTER TABLE item_features ADD COLUMN note TEXT");
        assertThat(db.log()
                        .during(() ->
                                assertThat(dao.upsert(PRECISE).extraColumns()).containsExactly("note")))
                .anyMatch(sql -> sql.contains(columns));
    }

    @OnEveryDatabase
    void aColumnThatWouldNowRoundIsRefused(Db db) {
        try (Handle handle = db.jdbi().open()) {
            ItemFeatureDao dao = warm(ItemFeatureDao.on(handle));
            db.execute(narrow(db));
            assertRefuses(dao, "doubled");
        }
    }

    @OnEveryDatabase(only = {Engine.SQLITE, Engine.POSTGRESQL})
    void soIsOneThatTheCallersTransactionHasChanged(Db db) {
        try (Handle handle = db.jdbi().open()) {
            ItemFeatureDao dao = warm(ItemFeatureDao.on(handle));
            handle.begin();
            Db.executeOn(handle.getConnection(), narrow(db));
            assertRefuses(dao, "doubled");

            handle.rollback();
            assertThat(dao.upsert(PRECISE).updated()).isOne();
        }
    }

    @OnEveryDatabase
    void aNewUniqueIndexIsRefused(Db db) {
        ItemFeatureDao dao = warm(ItemFeatureDao.on(db.jdbi()));
        db.execute("CREATE UNIQUE INDEX second_key ON item_features (doubled)");
        assertRefuses(dao, "unique index");
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void anotherEngineIsRefusedEvenWhereTheModeHidesIt(Db db) {
        try (Handle handle = db.jdbi().open()) {
            Db.executeOn(handle.getConnection(), "SET sql_mode = 'ANSI'");
            ItemFeatureDao dao = warm(ItemFeatureDao.on(handle));
            db.execute("ALTER TABLE item_features ENGINE = MyISAM");
            assertRefuses(dao, "no transactions");
        }
    }

    @OnEveryDatabase
    void whatWasDroppedOrEmptiedIsMadeAgain(Db db) {
        try (Handle handle = db.jdbi().open()) {
            ItemFeatureDao dao = warm(ItemFeatureDao.on(handle));

            db.execute("ALTER TABLE item_features DROP COLUMN tag");
            assertThat(dao.upsert(Items.upTo(2)).columnsAdded()).containsExactly("tag");

            db.execute("DROP TABLE item_features");
            assertThat(dao.upsert(Items.upTo(2)).tableCreated()).isTrue();

            db.execute("DELETE FROM item_features");
            assertThat(dao.upsert(Items.upTo(2)).inserted()).isEqualTo(2);

            db.execute("DROP TABLE featwright_logic");
            assertThat(dao.upsert(Items.upTo(3)).inserted()).isOne();
            assertThat(db.count("featwright_logic")).isOne();
            assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
        }
    }

    @OnEveryDatabase
    void aNewerFormatIsRefusedWhateverItsColumns(Db db) {
        ItemFeatureDao dao = warm(ItemFeatureDao.on(db.jdbi()));
        db.execute(
                "UPDATE featwright_tables SET format_version = 2",
                "ALTER TABLE featwright_tables DROP COLUMN watermark");
        assertRefuses(dao, "has format 2");
    }

    @OnEveryDatabase
    void eachDatabaseBehindADataSourceHasItsOwnShape(Db db) throws SQLException {
        try (TestDatabase other = Servers.require(db.engine()).createDatabase();
                Connection own = other.connect()) {
            ItemFeatureDao.on(other.dataSource()).upsert(Items.upTo(2));
            Db.executeOn(own, narrow(db));
            AtomicReference<DataSource> route = new AtomicReference<>(db.dataSource());
            ItemFeatureDao dao =
                    warm(ItemFeatureDao.on(Proxies.dataSource(() -> route.get().getConnection())));

            route.set(other.dataSource());
            assertRefuses(dao, "doubled");

            route.set(db.dataSource());
            assertThat(dao.upsert(PRECISE).updated()).isOne();
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aTemporaryTableOfTheSameNameHasItsOwnShape(Db db) {
        try (Handle handle = db.jdbi().open()) {
            ItemFeatureDao dao = warm(ItemFeatureDao.on(handle));
            Db.executeOn(
                    handle.getConnection(),
                    "CREATE TEMP TABLE item_features (id INTEGER PRIMARY KEY, doubled INTEGER)");
            assertRefuses(dao, "doubled");
        }
    }

    private static ItemFeatureDao warm(ItemFeatureDao dao) {
        for (int call = 0; call < 3; call++) {
            dao.upsert(Items.upTo(2));
        }
        return dao;
    }

    private static String[] narrow(Db db) {
        return db.pick(
                new String[] {
                    "ALTER TABLE item_features DROP COLUMN doubled",
                    "ALTER TABLE item_features ADD COLUMN doubled INTEGER"
                },
                new String[] {"ALTER TABLE item_features ALTER COLUMN doubled TYPE REAL"},
                new String[] {"ALTER TABLE item_features MODIFY doubled FLOAT"});
    }

    private static void assertRefuses(ItemFeatureDao dao, String reason) {
        assertThat(failureOf(Stage.PLAN, () -> dao.upsert(PRECISE))).hasMessageContaining(reason);
    }
}
