package dev.featwright.conformance.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.QuarantinedRow;
import java.util.List;

class QuarantineTest {

    @FeatureSet(
            key = {"shop", "sku"},
            source = "stock")
    record Stock(String shop, String sku, int units) {
        @Feature
        int perBox() {
            return 100 / units;
        }
    }

    private static Pipeline<Stock, StockFeatures, StockFeatureDao> stock(Db db, String rows) {
        db.execute(
                "CREATE TABLE stock (shop VARCHAR(10), sku VARCHAR(10), units INTEGER)",
                "INSERT INTO stock VALUES " + rows);
        return StockFeatureSet.on(db.jdbi()).onBadRow(OnBadRow.QUARANTINE);
    }

    @OnEveryDatabase
    void neitherTableGrowsOnASecondRun(Db db) {
        Pipeline<Stock, StockFeatures, StockFeatureDao> pipeline = stock(db, "('n', 'x', 1), ('n', NULL, 2)");

        assertThat(List.of(pipeline.run().rejected(), pipeline.run().rejected()))
                .containsExactly(1L, 1L);

        assertThat(pipeline.dao().count()).isEqualTo(1);
        assertThat(pipeline.quarantine())
                .containsExactly(new QuarantinedRow(
                        "(shop = 'n', sku = NULL)",
                        "key column \"sku\": it cannot be NULL",
                        "(shop = 'n', sku = NULL, units = 2)",
                        2));
    }

    @OnEveryDatabase
    void rowsLeaveOnceTheyPassOrAreGone(Db db) {
        Pipeline<Stock, StockFeatures, StockFeatureDao> pipeline =
                stock(db, "('n', 'a', 0), ('n', 'b', NULL), ('n', 'c', 5), ('n', 'd', 5)");
        assertThat(pipeline.limit(1).run().inserted()).isEqualTo(1);
        assertThat(pipeline.quarantine().map(QuarantinedRow::cause))
                .hasSize(2)
                .anyMatch(cause -> cause.contains("\"per_box\" threw java.lang.ArithmeticException"));

        db.execute("UPDATE stock SET units = 4 WHERE sku = 'a'", "DELETE FROM stock WHERE sku = 'b'");
        pipeline.limit(1).run();
        assertThat(pipeline.quarantine().map(QuarantinedRow::key)).containsExactly("(shop = 'n', sku = 'b')");
        pipeline.run();

        assertThat(pipeline.quarantine()).isEmpty();
        assertThat(pipeline.dao().stream().map(StockFeatures::perBox)).containsExactly(25, 20, 20);
    }

    @OnEveryDatabase
    void aStoredRowThatGoesBadIsRetriedByTheDelta(Db db) {
        Pipeline<Stock, StockFeatures, StockFeatureDao> pipeline = stock(db, "('n', 'a', 1)");
        pipeline.run();
        db.execute("UPDATE stock SET units = 0");

        assertThat(pipeline.fetch(Fetch.ALL).run().stale()).isEqualTo(1);
        assertThat(pipeline.run().rejected()).isEqualTo(1);
        assertThat(pipeline.dao().find("n", "a").orElseThrow().perBox()).isEqualTo(100);
        db.execute("UPDATE stock SET units = 2");

        assertThat(pipeline.run().updated()).isEqualTo(1);
        assertThat(pipeline.quarantine()).isEmpty();
    }

    @OnEveryDatabase
    void anotherSourcesRowsStayUntilATableHasOneSource(Db db) {
        Pipeline<Stock, StockFeatures, StockFeatureDao> pipeline = stock(db, "('n', 'x', 1), ('n', NULL, 2)");
        Pipeline<Stock, StockFeatures, StockFeatureDao> other =
                pipeline.from("SELECT * FROM stock WHERE sku IS NOT NULL");
        pipeline.run();

        other.run();
        assertThat(pipeline.quarantine()).hasSize(1);
        other.prune(true).run();

        assertThat(pipeline.quarantine()).isEmpty();
    }
}
