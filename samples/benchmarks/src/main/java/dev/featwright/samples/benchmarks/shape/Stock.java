package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A composite key. New rows fall in every store, not at the end of the key's range. */
@FeatureSet(
        key = {"store_id", "sku"},
        source = "raw_stock")
public record Stock(int storeId, @FeatureColumn(length = 32) String sku, double price, int quantity) {

    private static final int STORES = 50;

    @Feature
    Measures line() {
        return Measures.of(price, quantity);
    }

    static Stock madeUp(Seed seed) {
        return new Stock(seed.number() % STORES, "SKU-" + seed.number() / STORES, seed.amount(), seed.quantity());
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        write.setInt(1, source.getInt(1));
        write.setString(2, source.getString(2));
        Measures.of(source.getDouble(3), source.getInt(4)).bind(write, 3);
    }
}
