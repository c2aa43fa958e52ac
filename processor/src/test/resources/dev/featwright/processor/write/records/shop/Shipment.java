package shop;

import dev.featwright.*;
import java.math.*;
import java.time.*;
import java.util.*;
import org.jspecify.annotations.Nullable;

/**
 * A composite key, and every kind of type.
 *
 * @param carrier Who carries it.
 */
@FeatureSet(key = {"carrier", "tracking_id"}, indexes = @FeatureIndex({"mode", "shipped_on"}))
public record Shipment(
        String carrier,
        Shipment.TrackingId trackingId,
        @Feature Shipment.@Nullable Mode mode,
        @Feature @FeatureColumn(source = "ship date") LocalDate shippedOn,
        @Feature @FeatureColumn(precision = 12, scale = 2) BigDecimal price,
        @Feature Optional<Shipment.TrackingId> returnedAsPartOfAnotherShipment,
        @Nullable Integer parcels) {

    public enum Mode { AIR, SEA }
    public record TrackingId(long value) {}
    public record Size(double width, double height) {}

    /**
     * Whether customs must see the shipment before it leaves the port, which depends on the mode of transport and on
     * whether the declared price is above the threshold for small consignments.
     */
    @Feature(version = 2) boolean dutiable() { return mode == Mode.SEA; }
    @Feature byte zone() { return 1; }
    @Feature short dock() { return 2; }
    @Feature @Nullable Integer pieces() { return parcels; }
    @Feature float weight() { return 1.5f; }
    @Feature char grade() { return 'A'; }
    @Feature BigInteger serial() { return BigInteger.TEN; }
    @Feature UUID label() { return new UUID(0, trackingId.value()); }
    @Feature byte[] barcode() { return new byte[] {1}; }
    @Feature LocalTime cutOff() { return LocalTime.NOON; }
    @Feature LocalDateTime loadedAt() { return shippedOn.atStartOfDay(); }
    @Feature Instant seenAt() { return dueAt().toInstant(); }
    @Feature OffsetDateTime dueAt() { return loadedAt().atOffset(ZoneOffset.UTC); }
    @Feature Optional<Duration> delay() { return Optional.empty(); }
    @Feature float[] embedding() { return new float[] {weight()}; }
    @Feature Optional<double[]> route() { return Optional.empty(); }
    @Feature Size box() { return new Size(1, 2); }
    @Feature Optional<Size> pallet() { return Optional.empty(); }
}
