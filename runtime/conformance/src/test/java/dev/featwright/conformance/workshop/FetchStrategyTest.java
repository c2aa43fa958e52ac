package dev.featwright.conformance.workshop;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import java.util.List;

class FetchStrategyTest {

    @OnEveryDatabase
    void deltaFetchesEveryMissingKey(Db db) {
        Pipeline<Order, OrderFeatures, OrderFeatureDao> pipeline = withOneAndThreeStored(db);

        assertThat(pipeline.dao().fetchDelta().map(Order::orderId)).containsExactly(2L, 4L, 5L);
        assertThat(counts(pipeline.run())).isEqualTo("3 fetched, 3 inserted");
        assertThat(storedKeys(db)).containsExactly("1", "2", "3", "4", "5");
    }

    @OnEveryDatabase
    void afterMaxKeyLeavesTheGap(Db db) {
        Pipeline<Order, OrderFeatures, OrderFeatureDao> pipeline =
                withOneAndThreeStored(db).fetch(Fetch.AFTER_MAX_KEY);

        assertThat(pipeline.dao().fetchDelta().map(Order::orderId)).containsExactly(4L, 5L);
        assertThat(counts(pipeline.run())).isEqualTo("2 fetched, 2 inserted");
        assertThat(storedKeys(db)).containsExactly("1", "3", "4", "5");
    }

    @OnEveryDatabase
    void allFetchesEveryRowAndInsertsTheMissing(Db db) {
        assertThat(counts(withOneAndThreeStored(db).fetch(Fetch.ALL).run()))
                .isEqualTo("5 fetched, 3 inserted, 2 unchanged");
        assertThat(storedKeys(db)).containsExactly("1", "2", "3", "4", "5");
    }

    private static Pipeline<Order, OrderFeatures, OrderFeatureDao> withOneAndThreeStored(Db db) {
        Order.createSource(db);
        db.execute("INSERT INTO raw_orders VALUES (1,101,120,0,8,1), (3,103,80,5,6,2)");
        OrderFeatureSet.on(db.jdbi()).run();
        db.execute("INSERT INTO raw_orders VALUES (5,104,45,0,5,1), (2,102,250,25,0,3), (4,101,310,30,0,5)");
        return OrderFeatureSet.on(db.jdbi());
    }

    private static List<String> storedKeys(Db db) {
        return db.rows("SELECT order_id FROM order_features ORDER BY 1");
    }
}
