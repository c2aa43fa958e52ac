package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Two secondary indexes. */
@FeatureSet(
        key = "sale_id",
        source = "raw_sales",
        indexes = {@FeatureIndex("line_total"), @FeatureIndex("line_cents")})
public record Sale(long saleId, double price, int quantity) {

    @Feature
    Measures line() {
        return Measures.of(price, quantity);
    }

    static Sale madeUp(Seed seed) {
        return new Sale(seed.number(), seed.amount(), seed.quantity());
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        write.setLong(1, source.getLong(1));
        Measures.of(source.getDouble(2), source.getInt(3)).bind(write, 2);
    }
}
