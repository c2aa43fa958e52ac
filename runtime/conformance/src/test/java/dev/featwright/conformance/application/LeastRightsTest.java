package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.util.function.Function;
import javax.sql.DataSource;

/** The owner applies the scripts from {@code plan()}, and the application may only read and write rows. */
class LeastRightsTest {

    @FeatureSet(key = "account", source = "postings", table = "plain")
    record Posting(String account, int amount) {
        @Feature
        long result() {
            return Math.multiplyExact(amount, 2);
        }
    }

    @FeatureSet(key = "account", source = "postings", table = "plain")
    record NewPosting(String account, int amount) {
        @Feature
        long result() {
            return Math.multiplyExact(amount, 3);
        }
    }

    @FeatureSet(key = "account", updatedAt = "id", source = "postings", table = "edited")
    record EditedPosting(long id, String account, int amount) {
        @Feature
        long result() {
            return Math.multiplyExact(amount, 2);
        }
    }

    @FeatureSet(key = "account", updatedAt = "id", source = "postings", table = "edited")
    record NewEditedPosting(long id, String account, int amount) {
        @Feature
        long result() {
            return Math.multiplyExact(amount, 3);
        }
    }

    @FeatureSet(key = "account", eventId = "id", source = "postings", table = "merged")
    record MergedPosting(long id, String account, int amount) {
        @Feature(merge = Merge.SUM)
        long result() {
            return Math.multiplyExact(amount, 2);
        }
    }

    @FeatureSet(key = "account", eventId = "id", source = "postings", table = "merged")
    record NewMergedPosting(long id, String account, int amount) {
        @Feature(merge = Merge.SUM)
        long result() {
            return Math.multiplyExact(amount, 3);
        }
    }

    @FeatureSet(key = "id", source = "SELECT 1 AS id, 0 AS amount UNION ALL SELECT 2, 4", table = "inverses")
    record Inverse(long id, int amount) {
        @Feature
        double inverse() {
            return 1.0 / amount;
        }
    }

    @OnEveryDatabase
    void aPlainSetNeedsNoMore(Db db) throws SQLException {
        withOnlyDml(db, PostingFeatureSet::on, NewPostingFeatureSet::on);
    }

    @OnEveryDatabase
    void aSetWithUpdatedAtNeedsNoMore(Db db) throws SQLException {
        withOnlyDml(db, EditedPostingFeatureSet::on, NewEditedPostingFeatureSet::on);
    }

    @OnEveryDatabase
    void aMergingSetNeedsNoMore(Db db) throws SQLException {
        withOnlyDml(db, MergedPostingFeatureSet::on, NewMergedPostingFeatureSet::on);
    }

    @OnEveryDatabase(only = {Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL})
    void aReaderNeedsOnlySelectOnTheFeatureTable(Db db) throws SQLException {
        InverseFeatureSet.on(db.jdbi()).run();

        try (Role reader = new Role(db)) {
            reader.grant("SELECT", "inverses");
            InverseFeatureDao dao = InverseFeatureDao.on(reader.dataSource());

            assertThat(dao.find(1)).contains(new InverseFeatures(1, Double.NaN));
            assertThat(dao.find(2)).contains(new InverseFeatures(2, 0.25));
            assertThat(dao.find(3)).isEmpty();
            assertThat(dao.stream().map(InverseFeatures::inverse)).containsExactly(Double.NaN, 0.25);
            assertThat(dao.count()).isEqualTo(2);
        }
    }

    private static void withOnlyDml(
            Db db, Function<DataSource, Pipeline<?, ?, ?>> doubling, Function<DataSource, Pipeline<?, ?, ?>> tripling)
            throws SQLException {
        db.execute(
                "CREATE TABLE postings (id BIGINT, account VARCHAR(10), amount INTEGER)",
                "INSERT INTO postings VALUES (1, 'a', 1), (2, 'b', 2), (3, 'c', 2000000000)");
        db.apply(doubling.apply(db.dataSource()).ddl(Ddl.NONE).plan().ddl());

        if (db.engine() == Engine.SQLITE) {
            quarantinePruneAndBackfill(db, doubling.apply(db.dataSource()), tripling.apply(db.dataSource()));
        } else {
            try (Role role = new Role(db)) {
                role.grantOnEveryTable("SELECT, INSERT, UPDATE, DELETE");
                DataSource source = role.dataSource();
                quarantinePruneAndBackfill(db, doubling.apply(source), tripling.apply(source));
            }
        }

        assertThat(db.log().executed()).noneMatch(sql -> sql.matches("(?s)(CREATE|ALTER|DROP|TRUNCATE) .*"));
    }

    private static void quarantinePruneAndBackfill(Db db, Pipeline<?, ?, ?> doubling, Pipeline<?, ?, ?> tripling) {
        Pipeline<?, ?, ?> pipeline =
                doubling.ddl(Ddl.NONE).onBadRow(OnBadRow.QUARANTINE).prune(true);

        RunReport first = pipeline.run();
        String results = "SELECT account, result FROM " + first.table() + " ORDER BY account";
        assertThat(db.rows(results)).containsExactly("a|2", "b|4");
        assertThat(pipeline.quarantine().map(QuarantinedRow::cause))
                .singleElement()
                .asString()
                .contains("overflow");

        db.execute("UPDATE postings SET amount = 3 WHERE id = 3", "DELETE FROM postings WHERE id = 1");
        assertThat(counts(pipeline.run())).isEqualTo("1 fetched, 1 inserted, 1 deleted");
        assertThat(pipeline.quarantine()).isEmpty();

        assertThat(counts(tripling.ddl(Ddl.NONE).commitEvery(1).run())).isEqualTo("2 fetched, 2 updated");
        assertThat(db.rows(results)).containsExactly("b|6", "c|9");
        assertThat(counts(tripling.ddl(Ddl.NONE).write(Write.OVERWRITE).run())).contains("2 inserted");
        assertThat(pipeline.history()).hasSize(4);
    }
}
