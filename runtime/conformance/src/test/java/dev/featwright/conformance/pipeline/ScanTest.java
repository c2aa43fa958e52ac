package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.Mirror;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Cells;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Scan;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class ScanTest {

    @OnEveryDatabase
    void readsTheSourceWithoutATable(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2).filter(item -> item.id() != 1);
        db.execute("INSERT INTO raw_items VALUES (3, 'bad', -1)");
        List<String> rows = new ArrayList<>();
        List<String> features = new ArrayList<>();

        long bad = pipeline.scan()
                .source(batch -> rows.addAll(Mirror.lines(batch)), batch -> features.addAll(Mirror.lines(batch)));

        assertThat(bad).isEqualTo(1);
        assertThat(rows).containsExactly("1|item 1|1.0", "2|item 2|2.0", "3|bad|-1.0");
        assertThat(features).containsExactly("2|4.0|#item 2");
        assertThat(db.layout().hasTable("item_features")).isFalse();
    }

    @OnEveryDatabase
    void findsAKeyThatIsGivenAsText(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2);
        pipeline.run();
        Scan scan = pipeline.scan();

        assertThat(Mirror.lines(scan.stored(List.of("2")))).containsExactly("2|4.0|#item 2");
        assertThat(scan.stored(List.of("3")).size()).isZero();
        assertThat(failureOf(Stage.PLAN, () -> scan.stored(List.of("two"))))
                .hasMessageContainingAll("id", "two", "long");
        assertThat(failureOf(Stage.PLAN, () -> scan.stored(List.of("1", "2")))).hasMessageContaining("its key: id");
    }

    @OnEveryDatabase
    void answersManyKeysInTheirOrder(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2);
        pipeline.run();
        Batch keys = new Batch(pipeline.definition().key(), 0);
        Stream.of(2, 3, 1, null, 2).forEach(id -> Cells.put(keys, keys.addRow(), 0, id));

        Batch found = pipeline.scan().latest(keys);

        assertThat(found.size()).isEqualTo(5);
        assertThat(IntStream.range(0, 5).filter(found.vector(0)::isNull)).containsExactly(1, 3);
        assertThat(Mirror.lines(found.where(row -> !found.vector(0).isNull(row))))
                .containsExactly("2|4.0|#item 2", "1|2.0|#item 1", "2|4.0|#item 2");
        assertThat(failureOf(Stage.PLAN, () -> pipeline.scan().latest(found))).hasMessageContaining("its key: id");
    }

    @OnEveryDatabase
    void writesATableOnce(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2);
        pipeline.run();
        Mirror copy = new Mirror("copy", true);

        assertThat(pipeline.scan().writeTo(copy)).isEqualTo(2);

        assertThat(copy.rows()).containsExactly("1|2.0|#item 1", "2|4.0|#item 2");
        assertThat(pipeline.status().targets()).isEmpty();
    }
}
