package dev.featwright.conformance.application;

import dev.featwright.conformance.support.Db;
import dev.featwright.runtime.Pipeline;
import java.util.List;

/** The source of {@link Charge}. */
public final class Charges {

    private Charges() {}

    /** Creates the source with rows of (id, account, amount), and gives its pipeline. */
    public static Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> create(Db db, String rows) {
        db.execute("CREATE TABLE raw_charges (id BIGINT PRIMARY KEY, account VARCHAR(10), amount INTEGER)");
        add(db, rows);
        return ChargeFeatureSet.on(db.jdbi());
    }

    public static void add(Db db, String rows) {
        db.execute("INSERT INTO raw_charges VALUES " + rows);
    }

    /** The committed totals, as in {@code a|10}, read without the code under test. */
    public static List<String> balances(Db db) {
        return db.rows("SELECT account, balance FROM balances ORDER BY account");
    }
}
