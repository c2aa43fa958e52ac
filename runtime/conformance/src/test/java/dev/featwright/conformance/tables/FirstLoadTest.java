package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** A first load puts off its indexes, and on PostgreSQL its key. Whatever happens, the table ends up with them. */
class FirstLoadTest {

    @FeatureSet(key = "id", source = "raw_items", indexes = @FeatureIndex("price"))
    record Listed(long id, @Feature double price) {}

    @OnEveryDatabase
    void buildsIndexesAfterTheRows(Db db) {
        Items.create(db, 3);

        RunReport report = ListedFeatureSet.on(db.jdbi()).run();

        assertThat(report.sql().stream()
                        .map(sql -> sql.replaceFirst("(?s)^(COPY|INSERT INTO) \\Wlisted_features.*", "rows")
                                .replaceFirst("(?s)^CREATE INDEX.*", "index")))
                .containsSubsequence("rows", "index");
        assertThat(report.tableCreated()).isTrue();
        assertThat(report.indexesAdded()).containsExactly("(price)");
        assertThat(db.layout().indexes("listed_features")).containsExactly("price");
        assertThatThrownBy(() -> db.execute("INSERT INTO listed_features (id) VALUES (1)"))
                .hasCauseInstanceOf(SQLException.class);
    }

    @OnEveryDatabase
    void aRunThatFailsLeavesAnEmptyTableThatTheNextCompletes(Db db) {
        Items.create(db, 3);
        db.execute("INSERT INTO raw_items VALUES (2, 'again', 2)");

        FeatwrightException failure = failureOf(Stage.WRITE, ListedFeatureSet.on(db.jdbi())::run);

        assertThat(failure).hasMessageContaining("(id = 2) comes twice");
        assertThat(failure.report().tableCreated()).isTrue();
        assertThat(db.count("listed_features")).isZero();
        db.execute("DELETE FROM raw_items WHERE label = 'again'");
        RunReport next = ListedFeatureSet.on(db.jdbi()).run();
        assertThat(counts(next)).isEqualTo("3 fetched, 3 inserted");
        assertThat(next.indexesAdded()).containsExactly("(price)");
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void aReaderIsNotHeldUpWhileTheTableHasNoKey(Db db) {
        List<Boolean> seen = new ArrayList<>();

        Items.create(db, 3)
                .listener(chunk -> seen.add(db.layout().hasTable("item_features")))
                .run();

        assertThat(seen).containsExactly(false);
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
    }

    @FeatureSet(key = "id", source = "raw", indexes = @FeatureIndex({"a", "b"}))
    record Lengthy(
            long id,
            @Feature @FeatureColumn(length = 380) String a,
            @Feature @FeatureColumn(length = 380) String b) {}

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void aRowThatAnIndexRefusesIsNeverCommitted(Db db) {
        String text =
                "(SELECT string_agg(chr(65536 + (hashint4(n + %d) & 983039)), '') FROM generate_series(1, 380) AS n)";
        db.execute(
                "CREATE TABLE raw AS SELECT 1 AS id, " + text.formatted(0) + " AS a, " + text.formatted(999) + " AS b");

        assertThat(failureOf(Stage.WRITE, LengthyFeatureSet.on(db.jdbi())::run)).hasMessageContaining("index row");
        db.execute("UPDATE raw SET b = 'short'");

        assertThat(counts(LengthyFeatureSet.on(db.jdbi()).run())).isEqualTo("1 fetched, 1 inserted");
    }
}
