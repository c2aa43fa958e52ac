package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A hundred features: ten for each of ten price tiers. */
@FeatureSet(key = "quote_id", source = "raw_quotes")
public record Quote(long quoteId, double price, int quantity) {

    private static final int TIERS = 10;

    @Feature
    Measures first() {
        return tier(0);
    }

    @Feature
    Measures second() {
        return tier(1);
    }

    @Feature
    Measures third() {
        return tier(2);
    }

    @Feature
    Measures fourth() {
        return tier(3);
    }

    @Feature
    Measures fifth() {
        return tier(4);
    }

    @Feature
    Measures sixth() {
        return tier(5);
    }

    @Feature
    Measures seventh() {
        return tier(6);
    }

    @Feature
    Measures eighth() {
        return tier(7);
    }

    @Feature
    Measures ninth() {
        return tier(8);
    }

    @Feature
    Measures tenth() {
        return tier(9);
    }

    private Measures tier(int tier) {
        return Measures.of(price * (1 - tier * 0.03), quantity + tier);
    }

    static Quote madeUp(Seed seed) {
        return new Quote(seed.number(), seed.amount(), seed.quantity());
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        Quote quote = new Quote(source.getLong(1), source.getDouble(2), source.getInt(3));
        write.setLong(1, quote.quoteId());
        for (int tier = 0; tier < TIERS; tier++) {
            quote.tier(tier).bind(write, 2 + tier * Measures.COLUMNS);
        }
    }
}
