package dev.featwright.conformance.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;

class ExactValuesTest {
    @FeatureSet(key = "id", source = "sales")
    record Rate(long id, double discount, double gross) {
        @Feature
        double rate() {
            return discount / gross;
        }
    }

    @FeatureSet(key = "id", source = "sales")
    record BoxedGross(long id, @Feature Double gross) {}

    @FeatureSet(key = "id", source = "sales")
    record Money(long id, @Feature @FeatureColumn(scale = 2) BigDecimal gross) {}

    @FeatureSet(key = "id", source = "sales")
    record Count(long id, @Feature long gross) {}

    @FeatureSet(key = "id")
    record Result(
            long id,
            @Feature double ratio,
            @Feature Float share,
            @Feature @FeatureColumn(length = 3) String code,

            @Feature @FeatureColumn(precision = 5, scale = 2)
            BigDecimal price,

            @Feature OffsetDateTime seen,
            @Feature LocalTime clock,
            @Feature Duration span) {}

    private static final OffsetDateTime NOON = OffsetDateTime.parse("2024-05-01T12:00:00Z");

    @OnEveryDatabase
    void storesNanAndInfinityAsNullAndCountsThem(Db db) {
        createSales(db, "DOUBLE PRECISION", "(1, 0, 0), (2, 1, 0), (3, 1, 4)");
        Pipeline<Rate, RateFeatures, RateFeatureDao> pipeline = RateFeatureSet.on(db.jdbi());

        assertThat(pipeline.run().nonFinite()).isEqualTo(2);

        assertThat(db.rows("SELECT rate FROM rate_features ORDER BY id")).containsExactly("null", "null", "0.25");
        assertThat(pipeline.dao().find(2))
                .contains(new RateFeatures(2, Double.NaN))
                .contains(RateFeatureCompute.compute(new Rate(2, 1, 0)));
        assertThat(pipeline.fetch(Fetch.ALL).run().unchanged()).isEqualTo(3);
    }

    @OnEveryDatabase
    void nullFitsABoxAndNotAPrimitive(Db db) {
        createSales(db, "DOUBLE PRECISION", "(1, 0, 5), (7, 0, NULL)");

        assertThatThrownBy(RateFeatureSet.on(db.jdbi())::run)
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll("id = 7", "\"gross\"", "NULL");
        BoxedGrossFeatureSet.on(db.jdbi()).run();

        assertThat(BoxedGrossFeatureDao.on(db.jdbi()).stream().map(BoxedGrossFeatures::gross))
                .containsExactly(5.0, null);
    }

    @OnEveryDatabase
    void keepsDecimalsAndRefusesToRoundThem(Db db) {
        createSales(
                db, db.pick("TEXT", "NUMERIC", "DECIMAL(30, 5)"), "(1, 0, '19.99'), (2, 0, '12345678901234567.89')");
        Pipeline<Money, MoneyFeatures, MoneyFeatureDao> pipeline = MoneyFeatureSet.on(db.jdbi());
        pipeline.run();
        db.execute("INSERT INTO sales VALUES (3, 0, '1'), (4, 0, '1.005')");

        assertThatThrownBy(pipeline::run)
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll("id = 4", "\"gross\"", "1.005");

        assertThat(pipeline.dao().stream().map(MoneyFeatures::gross))
                .containsExactly(new BigDecimal("19.99"), new BigDecimal("12345678901234567.89"));
        assertThat(db.rows("SELECT gross FROM money_features ORDER BY id"))
                .containsExactly("19.99", "12345678901234567.89");
        assertThat(db.rows("SELECT id FROM money_features WHERE gross < 20")).containsExactly("1");
    }

    @OnEveryDatabase
    void tellsApartIntegersThatADoubleCannot(Db db) {
        createSales(db, "BIGINT", "(9007199254740992, 0, 9007199254740993)");
        Pipeline<Count, CountFeatures, CountFeatureDao> pipeline = CountFeatureSet.on(db.jdbi());
        pipeline.run();
        db.execute("INSERT INTO sales VALUES (9007199254740993, 0, 9007199254740992)");

        assertThat(pipeline.run().inserted()).isEqualTo(1);

        assertThat(db.rows("SELECT id, gross FROM count_features ORDER BY id"))
                .containsExactly("9007199254740992|9007199254740993", "9007199254740993|9007199254740992");
        assertThat(pipeline.dao().find(9007199254740993L))
                .contains(new CountFeatures(9007199254740993L, 9007199254740992L));
    }

    @OnEveryDatabase
    void refusesAFractionOrAWordForALong(Db db) {
        Cases.each(
                List.of("1.5", "'abc'"),
                value -> assertThatThrownBy(
                                CountFeatureSet.on(db.jdbi()).from("SELECT 7 AS id, " + value + " AS gross")::run)
                        .isInstanceOf(FeatwrightException.class)
                        .hasMessage("Bad row (id = 7): source column \"gross\": " + value
                                + " does not fit the type long."));
    }

    @OnEveryDatabase
    void makesTheStatedConversions(Db db) {
        Result row = new Result(
                1,
                -0.0,
                Float.NEGATIVE_INFINITY,
                "😀é ",
                new BigDecimal("1E+2"),
                OffsetDateTime.parse("2024-05-01T14:00:00.123456999+02:00"),
                LocalTime.MAX,
                Duration.ofNanos(-1999));
        ResultFeatures stored = new ResultFeatures(
                1,
                0.0,
                null,
                "😀é ",
                new BigDecimal("100.00"),
                NOON.withNano(123_456_000),
                LocalTime.of(23, 59, 59, 999_999_000),
                Duration.ofNanos(-1000));
        ResultFeatureDao dao = ResultFeatureDao.on(db.jdbi());
        List<ResultFeatures> unconverted = List.of(new ResultFeatures(
                1, row.ratio(), row.share(), row.code(), row.price(), row.seen(), row.clock(), row.span()));

        dao.upsert(unconverted);

        assertThat(ResultFeatureCompute.compute(row)).isEqualTo(stored);
        assertThat(dao.find(1)).contains(stored);
        assertThat(dao.upsert(unconverted).unchanged()).isEqualTo(1);
    }

    @OnEveryDatabase
    void refusesWhatADatabaseWouldRoundOrTrim(Db db) {
        Map<ResultFeatures, String> reasons = Map.of(
                result("abcd", "1", NOON), "\"code\": 'abcd' has 4 characters",
                result("abc ", "1", NOON), "\"code\": 'abc ' has 4 characters",
                result("a\0", "1", NOON), "NUL",
                result("\ud83d", "1", NOON), "surrogate",
                result("a", "1000", NOON), "\"price\": 1000 has more than 3 digits before",
                result("a", "0.001", NOON), "\"price\": 0.001 has more than 2 digits after",
                result("a", "1", NOON.withYear(10_000)), "\"seen\"",
                result("a", "1", OffsetDateTime.MIN), "\"seen\"");
        try (HikariDataSource pool = Pools.open(db)) {
            ResultFeatureDao dao = ResultFeatureDao.on(pool);
            dao.upsert(List.of(result("a", "1", NOON)));

            Cases.each(
                    reasons.entrySet(),
                    bad -> assertThatThrownBy(() -> dao.upsert(List.of(bad.getKey())))
                            .isInstanceOf(FeatwrightException.class)
                            .hasMessageContainingAll("id = 7", bad.getValue()));

            assertThat(dao.stream()).containsExactly(result("a", "1.00", NOON));
        }
    }

    private static ResultFeatures result(String code, String price, OffsetDateTime seen) {
        return new ResultFeatures(7, 0, 0f, code, new BigDecimal(price), seen, LocalTime.NOON, Duration.ZERO);
    }

    private static void createSales(Db db, String grossType, String rows) {
        db.execute(
                "CREATE TABLE sales (id BIGINT, discount DOUBLE PRECISION, gross " + grossType + ")",
                "INSERT INTO sales VALUES " + rows);
    }
}
