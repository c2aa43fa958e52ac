package dev.featwright.conformance.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.util.List;

class WorkshopTest {

    @FeatureSet(key = "order_id", table = "order_features", source = "SELECT * FROM raw_orders ORDER BY order_id")
    record LaterOrder(long orderId, double grossAmount, double discountAmount, double shippingFee) {
        @Feature
        double netRevenue() {
            return grossAmount - discountAmount + shippingFee;
        }

        @Feature
        boolean highValueOrder() {
            return grossAmount >= 250;
        }
    }

    @OnEveryDatabase
    void keepsTheTableCurrent(Db db) {
        Order.createSource(db);
        Pipeline<Order, OrderFeatures, OrderFeatureDao> pipeline = OrderFeatureSet.on(db.jdbi());
        OrderFeatureDao dao = pipeline.dao();

        db.execute(
                "INSERT INTO raw_orders VALUES (1,101,120,0,8,1), (2,102,250,25,0,3), (3,103,80,5,6,2), (4,101,310,30,0,5)");
        assertThat(pipeline.plan().rowsToCompute()).isEqualTo(4);
        RunReport first = pipeline.run();
        assertThat(first.tableCreated()).isTrue();
        assertThat(first.inserted()).isEqualTo(4);
        assertThat(dao.stream())
                .containsExactly(
                        new OrderFeatures(1, 128, 0, false, false),
                        new OrderFeatures(2, 225, 0.1, true, false),
                        new OrderFeatures(3, 81, 0.0625, false, false),
                        new OrderFeatures(4, 280, 30.0 / 310, true, true));

        db.execute("INSERT INTO raw_orders VALUES (5,104,45,0,5,1), (6,105,520,60,0,4), (7,102,160,10,7,2)");
        RunReport second = pipeline.run();
        assertThat(second.tableCreated()).isFalse();
        assertThat(List.of(second.fetched(), second.inserted(), second.updated()))
                .containsExactly(3L, 3L, 0L);
        assertThat(dao.findAll(List.of(5L, 6L, 7L)))
                .containsExactly(
                        new OrderFeatures(5, 50, 0, false, false),
                        new OrderFeatures(6, 460, 60.0 / 520, true, true),
                        new OrderFeatures(7, 157, 0.0625, false, false));

        db.execute("INSERT INTO raw_orders VALUES (8,106,275,20,0,6)");
        List<Order> delta = dao.fetchDelta().toList();
        assertThat(delta).containsExactly(new Order(8, 106, 275, 20, 0, 6));
        RunReport third = dao.upsert(delta.stream().map(OrderFeatureCompute::compute));
        assertThat(List.of(third.inserted(), third.updated())).containsExactly(1L, 0L);
        assertThat(dao.find(8)).contains(new OrderFeatures(8, 255, 20.0 / 275, true, true));

        RunReport fourth = LaterOrderFeatureSet.on(db.jdbi()).run();
        assertThat(fourth.columnsAdded()).containsExactly("high_value_order");
        assertThat(fourth.updated()).isEqualTo(8);
        assertThat(db.rows("SELECT order_id FROM order_features WHERE high_value_order ORDER BY 1"))
                .containsExactly("2", "4", "6", "8");
    }
}
