package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Stage;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

class DaoTest {

    @OnEveryDatabase
    void findsStreamsAndDeletes(Db db) {
        Items.create(db, 4).run();
        ItemFeatureDao dao = ItemFeatureDao.on(db.dataSource());

        assertThat(dao.find(2)).contains(Items.features(2));
        assertThat(dao.find(9)).isEmpty();
        assertThat(dao.findAll(List.of(4L, 9L, 1L, 4L))).containsExactly(Items.features(4), Items.features(1));
        assertThat(dao.findAll(List.of())).isEmpty();
        assertThat(dao.stream()).isEqualTo(Items.upTo(4));

        assertThat(dao.delete(4)).isTrue();
        assertThat(dao.delete(4)).isFalse();
        assertThat(dao.count()).isEqualTo(3);
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
        assertThat(dao.fetchDelta()).containsExactly(new Item(4, "item 4", 4));
        assertThat(dao.fetchAll().map(Item::id)).containsExactly(1L, 2L, 3L, 4L);
    }

    @OnEveryDatabase
    void upsertCreatesTheTableAndIsAllOrNothing(Db db) {
        ItemFeatureDao dao = ItemFeatureDao.on(db.jdbi());

        assertThat(dao.upsert(List.of(Items.features(1), new ItemFeatures(2, 0, "old")))
                        .tableCreated())
                .isTrue();
        assertThat(counts(dao.upsert(Items.upTo(3)))).isEqualTo("3 fetched, 1 inserted, 1 updated, 1 unchanged");
        assertThat(counts(dao.upsert(List.of()))).isEmpty();
        assertThat(failureOf(Stage.WRITE, () -> dao.upsert(Stream.of(4L, 5L, 4L).map(Items::features))))
                .hasMessageContainingAll("4", "twice");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
    }

    @OnEveryDatabase
    void saysThatTheTableIsNotThereYet(Db db) {
        ItemFeatureDao dao = Items.create(db, 2).dao();

        for (ThrowingCallable call :
                List.<ThrowingCallable>of(() -> dao.find(1), dao::count, dao::stream, () -> dao.delete(1))) {
            assertThat(failureOf(Stage.INSPECT, call))
                    .hasMessageContainingAll("item_features does not exist", "Run the pipeline");
        }
        assertThat(dao.fetchDelta()).hasSize(2);
        assertThat(db.layout().hasTable("item_features")).isFalse();
    }
}
