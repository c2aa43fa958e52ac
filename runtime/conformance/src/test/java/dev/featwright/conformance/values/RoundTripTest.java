package dev.featwright.conformance.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("changes the JVM's zone and locale")
@SuppressWarnings("try")
class RoundTripTest {
    @FeatureSet(key = "id", source = "SELECT ID, VISIT_TIME FROM visits")
    record Visit(long id, @Feature Instant visitTime) {}

    @OnEveryDatabase
    void keepsEveryType(Db db) throws SQLException {
        try (HikariDataSource pool = Pools.open(db)) {
            new RoundTrip(db, EveryType.Plain.class, 260).check(pool, "plain", 5000);
        }
    }

    @OnEveryDatabase
    void keepsOptionalsAndOneComponentRecords(Db db) throws SQLException {
        try (HikariDataSource pool = Pools.open(db)) {
            new RoundTrip(db, EveryType.Wrapped.class, 30).check(pool, "wrapped", 7);
        }
    }

    @OnEveryDatabase
    void givesOneAnswerWhateverTheDriverSettings(Db db) throws SQLException {
        RoundTrip trip = new RoundTrip(db, EveryType.Plain.class, 20);
        List<Settings.Setting> settings = Settings.of(db);
        try (JvmDefaults ignored = new JvmDefaults("Europe/Berlin", "tr-TR")) {
            Cases.each(settings, setting -> {
                try (HikariDataSource pool = setting.open(db)) {
                    trip.check(pool, "plain_" + settings.indexOf(setting), 9);
                }
            });
        }
    }

    @OnEveryDatabase
    void givesOneAnswerRowByRowInALocaleWithOtherDigits(Db db) throws SQLException {
        RoundTrip trip = new RoundTrip(db, EveryType.Plain.class, 16);
        try (JvmDefaults ignored = new JvmDefaults("Pacific/Apia", "th-TH-u-ca-buddhist-nu-thai");
                HikariDataSource pool = Pools.open(db)) {
            trip.check(pool, "plain", 1);
        }
    }

    @OnEveryDatabase
    void readsInUtcWhatWasWrittenInBerlinsRepeatedHour(Db db) {
        String utc = db.pick("", "Z", "");
        db.execute(
                "CREATE TABLE visits (ID INT, VISIT_TIME " + SourceColumns.type(db, Instant.class) + ")",
                "INSERT INTO visits VALUES (1, '2024-10-27 00:30:00" + utc + "'), (2, '2024-10-27 01:30:00" + utc
                        + "')");
        try (JvmDefaults ignored = new JvmDefaults("Europe/Berlin", "tr-TR")) {
            VisitFeatureSet.on(db.jdbi()).run();
        }
        try (JvmDefaults ignored = new JvmDefaults("UTC", "en-US")) {
            assertThat(VisitFeatureDao.on(db.jdbi()).stream().map(VisitFeatures::visitTime))
                    .containsExactly(Instant.parse("2024-10-27T00:30:00Z"), Instant.parse("2024-10-27T01:30:00Z"));
        }
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void refusesAConnectionThatWouldTurnLettersIntoQuestionMarks(Db db) {
        try (HikariDataSource pool = new Settings.Setting("mysql", "characterEncoding=ISO-8859-1").open(db)) {
            Pipeline<Visit, VisitFeatures, VisitFeatureDao> pipeline =
                    VisitFeatureSet.on(pool).from("SELECT 1 AS id, now() AS visit_time");
            assertThatThrownBy(pipeline::validate)
                    .isInstanceOf(FeatwrightException.class)
                    .hasMessageContainingAll("latin1", "utf8mb4");
            assertThatThrownBy(() -> pipeline.dao().upsert(List.of(new VisitFeatures(1, Instant.EPOCH))))
                    .isInstanceOf(FeatwrightException.class)
                    .hasMessageContainingAll("latin1", "utf8mb4");
        }
    }
}
