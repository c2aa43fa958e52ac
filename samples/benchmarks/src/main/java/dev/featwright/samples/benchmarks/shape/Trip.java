package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.samples.benchmarks.db.DriverValues;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A taxi trip. Its key ascends with gaps, as a sequence's does, and a few riders take most of the trips. */
@FeatureSet(key = "trip_id", source = "raw_trips")
public record Trip(
        long tripId,
        @Feature String rider,
        @Feature LocalDateTime startedAt,
        int revision,
        @Feature String district,
        double km,
        BigDecimal fare,
        @Nullable BigDecimal tip,
        @Nullable String note) {

    private static final LocalDateTime FIRST_DAY = LocalDateTime.of(2025, 1, 1, 0, 0);
    private static final long SECONDS_OF_TRIPS = 30_000_000;
    private static final int TRIPS_A_RIDER = 20;
    private static final List<String> DISTRICTS = List.of("Centre", "Airport", "Södermalm", "Old Town", "港区");
    private static final List<String> NOTES = List.of(
            "Gate 4, by the \"Arrivals\" sign", "Två väskor", "Ring twice;\nthe bell is broken", "Child seat, please");

    static Trip madeUp(Seed seed) {
        SplittableRandom random = seed.random();
        double skew = random.nextDouble() * random.nextDouble();
        return new Trip(
                3L * seed.number() + random.nextInt(3),
                "rider-" + Integer.toString((int) (skew * seed.tableRows() / TRIPS_A_RIDER), Character.MAX_RADIX),
                FIRST_DAY.plusSeconds(seed.number() * SECONDS_OF_TRIPS / seed.tableRows()),
                seed.revision(),
                DISTRICTS.get(random.nextInt(DISTRICTS.size())),
                random.nextDouble(0.3, 40),
                BigDecimal.valueOf(random.nextInt(400, 12_000) + seed.revision(), 2),
                random.nextInt(3) == 0 ? BigDecimal.valueOf(random.nextInt(900), 2) : null,
                random.nextInt(8) == 0 ? NOTES.get(random.nextInt(NOTES.size())) : null);
    }

    @Feature
    @FeatureColumn(precision = 12, scale = 3)
    BigDecimal paid() {
        return tip == null ? fare : fare.add(tip);
    }

    @Feature
    double farePerKm() {
        return fare.doubleValue() / km;
    }

    @Feature
    @Nullable
    Double tipShare() {
        return tip == null ? null : tip.doubleValue() / fare.doubleValue();
    }

    @Feature
    boolean night() {
        return startedAt.getHour() < 6;
    }

    @Feature
    int noteLength() {
        return note == null ? 0 : note.length();
    }

    static void copy(ResultSet source, PreparedStatement write, DriverValues values) throws SQLException {
        Trip trip = new Trip(
                source.getLong(1),
                source.getString(2),
                values.time(source, 3),
                source.getInt(4),
                source.getString(5),
                source.getDouble(6),
                Objects.requireNonNull(values.money(source, 7)),
                values.money(source, 8),
                source.getString(9));
        write.setLong(1, trip.tripId);
        write.setString(2, trip.rider);
        values.setTime(write, 3, trip.startedAt);
        write.setString(4, trip.district);
        values.setMoney(write, 5, trip.paid());
        write.setDouble(6, trip.farePerKm());
        Double tipShare = trip.tipShare();
        if (tipShare == null) {
            write.setNull(7, Types.DOUBLE);
        } else {
            write.setDouble(7, tipShare);
        }
        write.setBoolean(8, trip.night());
        write.setInt(9, trip.noteLength());
    }
}
