package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Timeout;

class DdlPolicyTest {

    @FeatureSet(key = "id", source = "raw_items", table = "item_features", indexes = @FeatureIndex("halved"))
    record GrownItem(long id, double price) {
        @Feature
        double doubled() {
            return 2 * price;
        }

        @Feature
        double halved() {
            return price / 2;
        }
    }

    @OnEveryDatabase
    void autoAndCreateOnlyCreate(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2);

        for (Ddl policy : List.of(Ddl.AUTO, Ddl.CREATE_ONLY)) {
            String table = "under_" + policy.name().toLowerCase(Locale.ROOT);
            assertThat(pipeline.ddl(policy).into(table).run().tableCreated()).isTrue();
            assertThat(Items.stored(db, table)).isEqualTo(Items.upTo(2));
        }
    }

    @OnEveryDatabase
    void alterOnlyAndNoneGiveTheDdlThatCreates(Db db) {
        Items.create(db, 2);

        for (Ddl policy : List.of(Ddl.ALTER_ONLY, Ddl.NONE)) {
            String table = "under_" + policy.name().toLowerCase(Locale.ROOT);
            Pipeline<?, ?, ?> pipeline =
                    ItemFeatureSet.on(db.jdbi()).ddl(policy).into(table);
            String ddl = pipeline.plan().ddl();

            assertThat(failureOf(Stage.PLAN, pipeline::run))
                    .hasMessageContainingAll("Ddl." + policy, "CREATE TABLE", ddl);
            assertThat(db.layout().hasTable(table)).isFalse();

            db.apply(ddl);
            assertThat(pipeline.run().tableCreated()).isFalse();
            assertThat(Items.stored(db, table)).isEqualTo(Items.upTo(2));
        }
        assertThat(db.log().executed()).noneMatch(sql -> sql.startsWith("CREATE"));
    }

    @OnEveryDatabase
    void autoAndAlterOnlyAlter(Db db) {
        Pipeline<?, ?, ?> first = Items.create(db, 2);

        for (Ddl policy : List.of(Ddl.AUTO, Ddl.ALTER_ONLY)) {
            String table = "under_" + policy.name().toLowerCase(Locale.ROOT);
            first.into(table).run();

            RunReport report = grown(db).ddl(policy).into(table).run();

            assertThat(report.columnsAdded()).containsExactly("halved");
            assertThat(report.indexesAdded()).containsExactly("(halved)");
            assertThat(db.count(table + " WHERE halved * 2 = id")).isEqualTo(2);
            assertThat(Items.stored(db, table))
                    .as("features that left the record stay")
                    .isEqualTo(Items.upTo(2));
        }
    }

    @OnEveryDatabase
    void createOnlyAndNoneGiveTheDdlThatAlters(Db db) {
        Pipeline<?, ?, ?> first = Items.create(db, 2);

        for (Ddl policy : List.of(Ddl.CREATE_ONLY, Ddl.NONE)) {
            String table = "under_" + policy.name().toLowerCase(Locale.ROOT);
            first.into(table).run();
            Pipeline<?, ?, ?> pipeline = grown(db).ddl(policy).into(table);
            String ddl = pipeline.plan().ddl();

            assertThat(failureOf(Stage.PLAN, pipeline::run))
                    .hasMessageContainingAll("Ddl." + policy, "ADD COLUMN", "CREATE INDEX", ddl);
            assertThat(db.layout().columns(table)).doesNotContain("halved");

            db.apply(ddl);
            assertThat(pipeline.run().updated()).isEqualTo(2);
        }
    }

    /** The reader never lets go, so a run that went on waiting would meet the time-out. */
    @OnEveryDatabase
    @Timeout(45)
    void givesUpOnABusyTable(Db db) throws SQLException {
        Items.create(db, 2).run();

        try (Connection reader = db.database().connect()) {
            reader.setAutoCommit(false);
            Db.rowsOn(reader, "SELECT id FROM item_features");

            FeatwrightException failure = failureOf(Stage.DDL, grown(db)::run);

            assertThat(failure).hasMessageContaining("item_features").message().containsIgnoringCase("lock");
            assertThat(failure.report().columnsAdded()).isEmpty();
            assertThat(db.layout().columns("item_features")).doesNotContain("halved");
            assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
        }
        assertThat(grown(db).run().columnsAdded()).containsExactly("halved");
    }

    private static Pipeline<?, ?, ?> grown(Db db) {
        return GrownItemFeatureSet.on(db.jdbi()).fetch(Fetch.ALL);
    }
}
