package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Plan;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import java.util.List;

class PlanTest {

    @OnEveryDatabase
    void plansAFirstRunAndChangesNothing(Db db) {
        Pipeline<Item, ItemFeatures, ?> pipeline = Items.create(db, 8);

        pipeline.validate();
        Plan<ItemFeatures> plan = pipeline.plan();

        assertThat(db.log().executed()).allMatch(sql -> sql.matches("(?s)(SELECT|SHOW|PRAGMA|SET|START) .*"));
        assertThat(db.layout().hasTable("item_features")).isFalse();
        assertThat(plan.refusal()).isEmpty();
        assertThat(plan.dialect()).isEqualTo(db.dialect());
        assertThat(rowCounts(plan)).containsExactly(0L, 8L, 8L);
        assertThat(plan.preview()).isEqualTo(Items.upTo(5));
        assertThat(plan.ddl()).contains(ItemFeatureSet.DEFINITION.ddl(db.dialect()));
        assertThat(plan.toString()).contains("8 to compute", "Add the table item_features", "CREATE TABLE", "#item 1");

        db.apply(plan.ddl());
        assertThat(pipeline.plan().ddl()).isEmpty();
        assertThat(pipeline.ddl(Ddl.NONE).run().sql()).containsAll(plan.sql());
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(8));
    }

    @OnEveryDatabase
    void countsWhatEachOptionWouldTake(Db db) {
        Pipeline<Item, ItemFeatures, ?> pipeline = Items.create(db, 3);
        pipeline.run();
        Items.add(db, 4, 9);

        assertThat(rowCounts(pipeline.plan())).containsExactly(3L, 6L, 6L);
        assertThat(rowCounts(pipeline.fetch(Fetch.ALL).chunkSize(2).plan())).containsExactly(3L, 9L, 6L);
        assertThat(rowCounts(pipeline.write(Write.OVERWRITE).plan())).containsExactly(3L, 9L, 6L);
        assertThat(pipeline.filter(item -> item.id() % 2 == 1).limit(2).plan().preview())
                .containsExactly(Items.features(5), Items.features(7));
        assertThat(pipeline.fetch(Fetch.ALL)
                        .write(Write.INSERT)
                        .plan()
                        .refusal()
                        .orElseThrow())
                .contains("already stored");

        db.execute("UPDATE raw_items SET price = -1 WHERE id = 4");
        assertThat(pipeline.limit(5).plan().refusal().orElseThrow()).contains("a negative price");
        assertThat(rowCounts(pipeline.plan())).containsExactly(3L, 5L, 5L);
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
    }

    @OnEveryDatabase
    void validateChecksShapesAndReadsNoRow(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2).filter(item -> {
            throw new AssertionError("A row was read.");
        });
        db.execute("CREATE TABLE unkeyed (id BIGINT)");

        pipeline.validate();

        assertThat(failureOf(Stage.INSPECT, pipeline.from("SELECT id, label FROM raw_items")::validate))
                .hasMessageContaining("\"price\"");
        assertThat(failureOf(Stage.PLAN, pipeline.into("unkeyed")::validate)).hasMessageContaining("no unique key");
        assertThat(failureOf(Stage.PLAN, pipeline.ddl(Ddl.NONE)::validate)).hasMessageContaining("CREATE TABLE");
    }

    private static List<Long> rowCounts(Plan<?> plan) {
        return List.of(plan.storedRows(), plan.rowsToCompute(), plan.newRows());
    }
}
