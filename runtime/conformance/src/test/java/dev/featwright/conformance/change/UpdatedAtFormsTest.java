package dev.featwright.conformance.change;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.testservers.Engine;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;

class UpdatedAtFormsTest {

    @FeatureSet(key = "k", updatedAt = "revision", source = "notes")
    record NumberedNote(String k, long revision, @Feature int amount) {}

    @FeatureSet(key = "k", updatedAt = "changed_at", source = "notes")
    record TimedNote(String k, Instant changedAt, @Feature int amount) {}

    @FeatureSet(key = "k", updatedAt = "changed_at", source = "notes")
    record LocalNote(
            String k, LocalDateTime changedAt, @Feature int amount) {}

    /** In order of time, from 10:00 to 14:00 UTC. As text or by SQLite's order of types, they go otherwise. */
    private static final List<String> EVER_LATER = List.of(
            "'2024-05-01 10:00:00'",
            "'2024-05-01T12:00'",
            "'2024-05-01 12:30:00'",
            "'2024-05-01T08:00:00-05:00'",
            String.valueOf(Instant.parse("2024-05-01T13:30:00Z").toEpochMilli()),
            "'2024-05-01T23:00:00+09:00'",
            "'2024-05-01 14:00:00.000001'");

    @OnEveryDatabase
    void aNumberIsAWatermarkToo(Db db) {
        db.execute(
                "CREATE TABLE notes (k VARCHAR(10), revision BIGINT, amount INTEGER)",
                "INSERT INTO notes VALUES ('a', 9, 1), ('b', 100, 2)");
        Pipeline<NumberedNote, NumberedNoteFeatures, NumberedNoteFeatureDao> pipeline =
                NumberedNoteFeatureSet.on(db.jdbi()).fetch(Fetch.sinceWatermark(5));
        pipeline.run();
        db.execute(
                "UPDATE notes SET revision = 101, amount = 10 WHERE k = 'a'",
                "INSERT INTO notes VALUES ('tied', 100, 3), ('late', 95, 4), ('too late', 94, 5)");

        assertThat(counts(pipeline.run())).isEqualTo("3 fetched, 2 inserted, 1 updated");
        assertThat(pipeline.run().fetched()).isZero();
        assertThat(pipeline.dao().find("a")).contains(new NumberedNoteFeatures("a", 101, 10));
        assertThat(pipeline.dao().find("too late")).isEmpty();
        assertThat(counts(pipeline.fetch(Fetch.DELTA).run())).isEqualTo("1 fetched, 1 inserted");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void theDeltaComparesEverySpellingAsATime(Db db) {
        followsEdits(db, TimedNoteFeatureSet.on(db.jdbi()));
        followsEdits(db, LocalNoteFeatureSet.on(db.jdbi()));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void soDoesAWatermark(Db db) {
        followsEdits(db, TimedNoteFeatureSet.on(db.jdbi()).fetch(Fetch.sinceWatermark(Duration.ZERO)));
        followsEdits(db, LocalNoteFeatureSet.on(db.jdbi()).fetch(Fetch.sinceWatermark(Duration.ZERO)));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aLookbackEndsAtATimeHoweverItIsSpelled(Db db) {
        db.execute(
                "CREATE TABLE notes (k TEXT, changed_at TIMESTAMP, amount INTEGER)",
                "INSERT INTO notes VALUES ('first', '2024-05-01 14:30:00', -1)");
        Pipeline<TimedNote, TimedNoteFeatures, TimedNoteFeatureDao> pipeline =
                TimedNoteFeatureSet.on(db.jdbi()).fetch(Fetch.sinceWatermark(Duration.ofMinutes(90)));
        pipeline.run();
        for (int n = 0; n < EVER_LATER.size(); n++) {
            db.execute("INSERT INTO notes VALUES ('" + n + "', " + EVER_LATER.get(n) + ", " + n + ")");
        }

        pipeline.run();

        assertThat(pipeline.dao().stream().map(TimedNoteFeatures::amount)).containsExactlyInAnyOrder(-1, 3, 4, 5, 6);
    }

    private static void followsEdits(Db db, Pipeline<?, ?, ?> pipeline) {
        db.execute("DROP TABLE IF EXISTS notes", "CREATE TABLE notes (k TEXT, changed_at TIMESTAMP, amount INTEGER)");
        for (int n = 0; n < EVER_LATER.size(); n++) {
            // The older versions stay in the source, and must not be taken for newer ones.
            db.execute("INSERT INTO notes VALUES ('k', " + EVER_LATER.get(n) + ", " + n + ")");

            RunReport report = pipeline.run();

            assertThat(report.fetched()).as("fetched at %s", EVER_LATER.get(n)).isOne();
            assertThat(db.rows("SELECT amount FROM " + report.table())).containsExactly(String.valueOf(n));
            assertThat(pipeline.run().fetched())
                    .as("fetched again at %s", EVER_LATER.get(n))
                    .isZero();
        }
    }
}
