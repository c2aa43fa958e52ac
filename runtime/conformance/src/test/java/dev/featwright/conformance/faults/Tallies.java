package dev.featwright.conformance.faults;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.conformance.support.Db;
import dev.featwright.runtime.Pipeline;
import javax.sql.DataSource;

/** Two versions of the running totals that the processes keep. */
final class Tallies {
    private Tallies() {}

    @FeatureSet(key = "account", eventId = "id", source = "deposits", table = "tallies")
    record Tally(long id, String account, long amount) {
        @Feature(merge = Merge.SUM)
        long total() {
            return amount;
        }

        @Feature(merge = Merge.SUM)
        long deposits() {
            return 1;
        }

        @Feature
        long lastId() {
            return id;
        }
    }

    @FeatureSet(key = "account", eventId = "id", source = "deposits", table = "tallies")
    record RicherTally(long id, String account, long amount) {
        @Feature(merge = Merge.SUM)
        long total() {
            return amount;
        }

        @Feature(merge = Merge.SUM)
        long deposits() {
            return 1;
        }

        @Feature
        long lastId() {
            return id;
        }

        @Feature(merge = Merge.FIRST)
        long opening() {
            return amount;
        }
    }

    static Pipeline<?, ?, ?> on(DataSource database, boolean richer) {
        return richer ? RicherTallyFeatureSet.on(database) : TallyFeatureSet.on(database);
    }

    static void createSource(Db db) {
        db.execute("CREATE TABLE deposits (id BIGINT PRIMARY KEY, account VARCHAR(10), amount BIGINT)");
    }
}
