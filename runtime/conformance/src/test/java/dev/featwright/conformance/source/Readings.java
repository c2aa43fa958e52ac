package dev.featwright.conformance.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.FeatureSet;
import dev.featwright.conformance.values.Generated;
import dev.featwright.conformance.values.Tier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** A record for each type that a source's column may be read as. */
@SuppressWarnings("ArrayRecordComponent")
final class Readings {
    @FeatureSet(key = "id")
    record AsFlag(long id, Boolean v) {}

    @FeatureSet(key = "id")
    record AsInt(long id, Integer v) {}

    @FeatureSet(key = "id")
    record AsLong(long id, Long v) {}

    @FeatureSet(key = "id")
    record AsFloat(long id, Float v) {}

    @FeatureSet(key = "id")
    record AsDouble(long id, Double v) {}

    @FeatureSet(key = "id")
    record AsText(long id, String v) {}

    @FeatureSet(key = "id")
    record AsEnum(long id, Tier v) {}

    @FeatureSet(key = "id")
    record AsDecimal(long id, BigDecimal v) {}

    @FeatureSet(key = "id")
    record AsBigInteger(long id, BigInteger v) {}

    @FeatureSet(key = "id")
    record AsUuid(long id, UUID v) {}

    @FeatureSet(key = "id")
    record AsBytes(long id, byte[] v) {}

    @FeatureSet(key = "id")
    record AsDate(long id, LocalDate v) {}

    @FeatureSet(key = "id")
    record AsTime(long id, LocalTime v) {}

    @FeatureSet(key = "id")
    record AsDateTime(long id, LocalDateTime v) {}

    @FeatureSet(key = "id")
    record AsInstant(long id, Instant v) {}

    @FeatureSet(key = "id")
    record AsDuration(long id, Duration v) {}

    @FeatureSet(key = "id")
    record AsFloats(long id, float[] v) {}

    @FeatureSet(key = "id")
    record AsDoubles(long id, double[] v) {}

    private Readings() {}

    static Object read(DataSource database, Class<?> type, String query) {
        Class<? extends Record> row = Stream.of(Readings.class.getDeclaredClasses())
                .filter(candidate -> candidate.getRecordComponents()[1].getType() == type)
                .findFirst()
                .orElseThrow()
                .asSubclass(Record.class);
        List<Object> rows =
                Generated.list(new Generated(row).on(database).from(query).dao(), "fetchAll");
        assertThat(rows).hasSize(1);
        return Generated.call(rows.get(0), "v");
    }
}
