package dev.featwright.conformance.keys;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.values.Cases;
import dev.featwright.conformance.values.Generated;
import dev.featwright.conformance.values.Pools;
import dev.featwright.conformance.values.Settings;
import java.sql.SQLException;
import java.util.List;

class KeyTypesTest {
    @OnEveryDatabase
    void takesEachTypeThatAscends(Db db) {
        try (HikariDataSource pool = Pools.open(db)) {
            Cases.each(KeyTypes.ASCENDING, set -> new KeyTrip(db, set).check(pool, set.toString(), true));
        }
    }

    @OnEveryDatabase
    void takesTheOtherTypesAndCompositeKeys(Db db) {
        try (HikariDataSource pool = Pools.open(db)) {
            Cases.each(KeyTypes.OTHERS, set -> new KeyTrip(db, set).check(pool, set.toString(), false));
        }
    }

    @OnEveryDatabase
    void givesOneAnswerWhateverTheDriverSettings(Db db) throws SQLException {
        KeyTrip text = new KeyTrip(db, new Generated(KeyTypes.ByText.class));
        KeyTrip many = new KeyTrip(db, new Generated(KeyTypes.ByMany.class));
        KeyTrip times = new KeyTrip(db, new Generated(KeyTypes.ByTimes.class));
        // In that mode no statement can ask for the empty key.
        List<Settings.Setting> settings = Settings.of(db).stream()
                .filter(setting -> !setting.parameters().contains("EMPTY_STRING_IS_NULL"))
                .toList();
        Cases.each(settings, setting -> {
            try (HikariDataSource pool = setting.open(db)) {
                text.check(pool, "text_" + settings.indexOf(setting), true);
                many.check(pool, "many_" + settings.indexOf(setting), false);
                times.check(pool, "times_" + settings.indexOf(setting), false);
            }
        });
    }
}
