package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;

/** Rows that are edited, and say when. */
@FeatureSet(key = "cart_id", updatedAt = "changed_at", source = "raw_carts")
public record Cart(long cartId, LocalDateTime changedAt, double price, int quantity) {

    @Feature
    Measures line() {
        return Measures.of(price, quantity);
    }

    static Cart madeUp(Seed seed) {
        LocalDateTime changedAt =
                LocalDateTime.of(2020 + seed.revision(), 1, 1, 0, 0).plusSeconds(seed.number());
        return new Cart(seed.number(), changedAt, seed.amount(), seed.quantity());
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        write.setLong(1, source.getLong(1));
        values.setTime(write, 2, values.time(source, 2));
        Measures.of(source.getDouble(3), source.getInt(4)).bind(write, 3);
    }
}
