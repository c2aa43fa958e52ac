package shop;

import com.google.auto.value.AutoValue;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import lombok.Builder;
import lombok.Value;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

@Builder
@FeatureSet(key = "parcel_id", source = "SELECT 1 AS parcel_id, 3 AS kilos")
record Parcel(long parcelId, int kilos) {

    @Value
    static class Fee {
        int cents;
    }

    @AutoValue
    abstract static class Tariff {
        abstract int centsPerKilo();
    }

    /** Its first parameter's class does not exist until the second round. */
    @Feature
    int postage(AutoValue_Parcel_Tariff tariff, Fee fee) {
        return kilos * tariff.centsPerKilo() + fee.getCents();
    }

    public static void main(String[] arguments) {
        try (Handle handle = Jdbi.open("jdbc:sqlite::memory:")) {
            ParcelFeatureSet.on(handle, new AutoValue_Parcel_Tariff(100), new Fee(50)).run();
            long id = Parcel.builder().parcelId(1).build().parcelId();
            System.out.println(ParcelFeatureDao.on(handle).find(id).orElseThrow());
        }
    }
}
