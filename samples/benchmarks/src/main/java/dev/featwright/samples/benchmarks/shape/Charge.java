package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.SplittableRandom;

/** Events that merge into totals. */
@FeatureSet(key = "account_id", eventId = "charge_id", source = "raw_charges")
public record Charge(long chargeId, long accountId, long cents) {

    private static final int EVENTS_A_KEY = 10;

    @Feature(merge = Merge.SUM)
    long totalCents() {
        return cents;
    }

    @Feature(merge = Merge.MAX)
    long mostCents() {
        return cents;
    }

    @Feature(merge = Merge.SUM)
    long charges() {
        return 1;
    }

    static Charge madeUp(Seed seed) {
        SplittableRandom random = seed.random();
        return new Charge(
                seed.number(), random.nextInt(1 + seed.tableRows() / EVENTS_A_KEY), random.nextInt(100, 50_000));
    }

    /** All that a hand-written job stores of a single event. */
    static void copyEventId(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        write.setLong(1, source.getLong(1));
    }
}
