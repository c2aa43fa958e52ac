package dev.featwright.conformance.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

class EditedRowsTest {

    @FeatureSet(key = "k", updatedAt = "changed_at", source = "readings")
    record Reading(String k, Instant changedAt, @Feature int amount) {}

    @FeatureSet(key = "k", eventTime = "changed_at", source = "readings")
    record Balance(String k, Instant changedAt, @Feature int amount) {}

    private static Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> readings(Db db) {
        db.execute("CREATE TABLE readings (k VARCHAR(10), changed_at " + db.pick("TEXT", "TIMESTAMP", "DATETIME(6)")
                + ", amount INTEGER)");
        return ReadingFeatureSet.on(db.jdbi());
    }

    @FeatureSet(key = "k", updatedAt = "amount", source = "readings")
    record Scaled(String k, long amount) {
        Scaled {
            amount *= 1000;
        }
    }

    @OnEveryDatabase
    void aRecordMustNotChangeUpdatedAt(Db db) {
        readings(db);
        add(db, "k", "2024-05-01 10:00:00", 1);

        assertThatThrownBy(ScaledFeatureSet.on(db.jdbi())::run)
                .hasMessageContainingAll("\"amount\"", "changed it to 1000");
    }

    private static void add(Db db, String key, String time, int amount) {
        db.execute("INSERT INTO readings VALUES ('" + key + "', '" + time + "', " + amount + ")");
    }

    @OnEveryDatabase
    void theNewerOfTwoRowsWinsEveryTime(Db db) {
        Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline =
                readings(db).chunkSize(1);
        add(db, "k", "2024-05-02 10:00:00", 20);
        add(db, "k", "2024-05-01 10:00:00", 10);

        List<RunReport> runs = List.of(
                pipeline.run(), pipeline.run(), pipeline.fetch(Fetch.ALL).run());
        RunReport older = pipeline.dao().upsert(List.of(new ReadingFeatures("k", Instant.EPOCH, 5)));

        assertThat(runs).extracting(run -> run.inserted() + run.updated()).containsExactly(1L, 0L, 0L);
        assertThat(runs.get(1).fetched()).isZero();
        assertThat(older.unchanged()).isEqualTo(1);
        assertThat(pipeline.dao().find("k").orElseThrow().amount()).isEqualTo(20);
    }

    @OnEveryDatabase
    void twoRowsOfOneTimeAreARepeatedKey(Db db) {
        Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline = readings(db);
        add(db, "k", "2024-05-01 10:00:00", 10);
        add(db, "k", "2024-05-01 10:00:00", 20);

        assertThatThrownBy(pipeline::run).hasMessageContainingAll("(k = 'k')", "twice", "2024-05-01 10:00:00");
    }

    @OnEveryDatabase
    void theDefaultTakesTiedAndLateRowsOnce(Db db) {
        takesTiedAndLateRowsOnce(db, readings(db));
    }

    @OnEveryDatabase
    void aWatermarkWithALookbackDoesToo(Db db) {
        Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline =
                readings(db).fetch(Fetch.sinceWatermark(Duration.ofMinutes(1)));
        takesTiedAndLateRowsOnce(db, pipeline);

        add(db, "too late", "2024-05-01 09:58:00", 1);

        assertThat(pipeline.run().fetched()).isZero();
        assertThat(pipeline.fetch(Fetch.DELTA).run().inserted()).isEqualTo(1);
    }

    private static void takesTiedAndLateRowsOnce(
            Db db, Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline) {
        add(db, "a", "2024-05-01 10:00:00", 1);
        pipeline.run();
        List<Long> fetched = new ArrayList<>();
        for (String[] row :
                new String[][] {{"b", "10:00:00"}, {"c", "10:00:00.000001"}, {"d", "09:59:59"}, {"c", "10:00:00.000002"}
                }) {
            add(db, row[0], "2024-05-01 " + row[1], 1);
            fetched.add(pipeline.run().fetched());
        }
        fetched.add(pipeline.run().fetched());

        assertThat(fetched).containsExactly(1L, 1L, 1L, 1L, 0L);
        assertThat(pipeline.dao().count()).isEqualTo(4);
    }

    @OnEveryDatabase
    void aRowFromTheFutureDoesNotHideTodays(Db db) {
        Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline =
                readings(db).fetch(Fetch.sinceWatermark(Duration.ZERO));
        add(db, "past", "2024-05-01 10:00:00", 1);
        add(db, "future", "2099-01-01 00:00:00", 1);
        pipeline.run();

        add(db, "today", LocalDate.now(ZoneOffset.UTC) + " 00:00:00", 1);

        assertThat(pipeline.run().inserted()).isEqualTo(1);
    }

    @OnEveryDatabase
    void oneSourcesWatermarkHidesNoRowOfAnother(Db db) {
        Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline =
                readings(db).fetch(Fetch.sinceWatermark(Duration.ZERO));
        add(db, "north", "2024-05-02 10:00:00", 1);
        add(db, "south", "2024-05-01 10:00:00", 2);
        String ofAmount = "SELECT * FROM readings WHERE amount = ?";
        pipeline.from(ofAmount, 1).run();

        assertThat(pipeline.from(ofAmount, 2).run().inserted()).isEqualTo(1);
    }

    @OnEveryDatabase
    void oneFiltersWatermarkHidesNoRowOfAnother(Db db) {
        Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline =
                readings(db).fetch(Fetch.sinceWatermark(Duration.ZERO));
        for (int amount = 1; amount <= 4; amount++) {
            add(db, "k" + amount, "2024-05-0" + (9 - amount) + " 10:00:00", amount);
        }

        pipeline.filter(row -> row.amount() == 1).run();
        pipeline.filter(row -> row.amount() == 2).run();
        pipeline.filter("three", row -> row.amount() == 3).run();
        pipeline.filter("four", row -> row.amount() == 4).run();
        assertThat(pipeline.dao().count()).isEqualTo(4);

        add(db, "too late", "2024-05-01 10:00:00", 4);
        assertThat(pipeline.filter("four", row -> row.amount() == 4).run().fetched())
                .isZero();
    }

    @OnEveryDatabase
    void historyIsKeptAndReadAsOfATime(Db db) {
        readings(db);
        add(db, "k", "2024-05-01 00:00:00", 10);
        add(db, "k", "2024-05-03 00:00:00", 30);
        Pipeline<Balance, BalanceFeatures, BalanceFeatureDao> pipeline = BalanceFeatureSet.on(db.jdbi());
        pipeline.run();
        add(db, "k", "2024-05-02 00:00:00", 20);
        BalanceFeatureDao dao = pipeline.dao();
        Instant second = Instant.parse("2024-05-02T00:00:00Z");

        assertThat(pipeline.run().inserted()).isEqualTo(1);
        assertThat(dao.find("k").map(BalanceFeatures::amount)).contains(30);
        assertThat(dao.findAsOf("k", second)).contains(new BalanceFeatures("k", second, 20));
        assertThat(dao.findAsOf("k", second.minusNanos(1000)).map(BalanceFeatures::amount))
                .contains(10);
        assertThat(dao.findAsOf("k", Instant.EPOCH)).isEmpty();
        assertThat(dao.delete("k")).isTrue();
        assertThat(dao.count()).isZero();
    }
}
