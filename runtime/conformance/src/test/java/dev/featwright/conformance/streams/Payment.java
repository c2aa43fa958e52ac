package dev.featwright.conformance.streams;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.conformance.support.Db;
import java.util.List;

@FeatureSet(key = "account", eventId = "id", source = "payments", table = "totals")
record Payment(
        long id, String account, @Feature(merge = Merge.SUM) long amount) {

    static String json(long id, String account, long amount) {
        return "{'id': " + id + ", 'account': '" + account + "', 'amount': " + amount + "}";
    }

    static List<String> totals(Db db) {
        return db.rows("SELECT account, amount FROM totals ORDER BY account");
    }
}
