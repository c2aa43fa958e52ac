package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.SplittableRandom;
import java.util.UUID;

/** A random UUID as the key. */
@FeatureSet(key = "visit_id", source = "raw_visits")
public record Visit(UUID visitId, double price, int quantity) {

    @Feature
    Measures line() {
        return Measures.of(price, quantity);
    }

    static Visit madeUp(Seed seed) {
        SplittableRandom random = seed.random();
        return new Visit(new UUID(random.nextLong(), random.nextLong()), seed.amount(), seed.quantity());
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        values.copyUuid(source, write, 1);
        Measures.of(source.getDouble(2), source.getInt(3)).bind(write, 2);
    }
}
