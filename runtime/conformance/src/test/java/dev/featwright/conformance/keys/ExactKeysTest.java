package dev.featwright.conformance.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.values.Cases;
import dev.featwright.conformance.values.Generated;
import dev.featwright.conformance.values.Pools;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

class ExactKeysTest {
    @FeatureSet(
            key = {"shop", "sku"},
            source = "stock")
    record Stock(String shop, String sku) {}

    @OnEveryDatabase
    void namesAKeyThatComesTwiceAndWritesNothing(Db db) {
        db.execute(
                "CREATE TABLE raw (id INT, n INT)",
                "INSERT INTO raw VALUES (1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (1, 6)");
        try (HikariDataSource pool = Pools.open(db)) {
            Pipeline<KeyTypes.ByLong, ByLongFeatures, ByLongFeatureDao> pipeline =
                    ByLongFeatureSet.on(pool).from("raw");
            for (List<ByLongFeatures> before : List.of(List.<ByLongFeatures>of(), List.of(new ByLongFeatures(9, 9)))) {
                pipeline.dao().upsert(before);
                Cases.each(List.of(2, 100), size -> {
                    assertThatThrownBy(pipeline.chunkSize(size)::run)
                            .isInstanceOf(FeatwrightException.class)
                            .hasMessageContainingAll("(id = 1)", "twice");
                    assertThat(pipeline.dao().stream()).isEqualTo(before);
                });
            }
        }
    }

    @OnEveryDatabase
    void refusesAKeyWithANullPart(Db db) {
        db.execute("CREATE TABLE stock (shop VARCHAR(9), sku VARCHAR(9))", "INSERT INTO stock VALUES ('n', 'x')");
        Pipeline<Stock, StockFeatures, StockFeatureDao> pipeline = StockFeatureSet.on(db.jdbi());
        pipeline.run();
        db.execute("INSERT INTO stock VALUES ('n', 'y'), ('n', NULL)");

        Cases.each(
                List.of(Fetch.DELTA, Fetch.ALL),
                fetch -> assertThatThrownBy(pipeline.fetch(fetch)::run)
                        .isInstanceOf(FeatwrightException.class)
                        .hasMessageContainingAll("(shop = 'n', sku = NULL)", "\"sku\"", "cannot be NULL"));

        assertThat(pipeline.dao().stream()).containsExactly(new StockFeatures("n", "x"));
        assertThat(pipeline.filter(row -> row.sku() != null).run().inserted()).isEqualTo(1);
    }

    @OnEveryDatabase
    void tellsTextKeysApartWhateverTheSourcesCollation(Db db) {
        if (db.engine() == Engine.POSTGRESQL) {
            db.execute(
                    "CREATE EXTENSION citext",
                    "CREATE COLLATION loose (provider = icu, locale = 'und-u-ks-level1', deterministic = false)",
                    "CREATE TYPE code AS ENUM ('ab1', 'AB1', 'áb1', 'Ab1')");
        }
        List<String> types = db.pick(
                List.of("TEXT COLLATE NOCASE", "TEXT COLLATE RTRIM", "BLOB"),
                List.of("citext", "TEXT COLLATE loose", "CHAR(8)", "code"),
                List.of(
                        "VARCHAR(8)",
                        "VARCHAR(8) COLLATE utf8mb4_bin",
                        "CHAR(8) CHARACTER SET latin1",
                        "TEXT CHARACTER SET utf16",
                        "VARBINARY(8)"));
        try (HikariDataSource pool = Pools.open(db)) {
            Cases.each(types, type -> {
                String raw = "raw_" + types.indexOf(type);
                db.execute(
                        "CREATE TABLE " + raw + " (id " + type + ", n INT)",
                        "INSERT INTO " + raw + " VALUES ('ab1', 1), ('AB1', 2), ('áb1', 3)");
                Pipeline<KeyTypes.ByText, ByTextFeatures, ByTextFeatureDao> pipeline =
                        ByTextFeatureSet.on(pool).from(raw).into(raw + "_features");
                assertThat(pipeline.run().inserted()).isEqualTo(3);
                db.execute("INSERT INTO " + raw + " VALUES ('Ab1', 4)");

                assertThat(pipeline.run().fetched()).isEqualTo(1);

                assertThat(pipeline.dao().stream().map(row -> row.id() + row.n()))
                        .containsExactly("AB12", "Ab14", "ab11", "áb13");
                assertThat(pipeline.dao().findAll(List.of("aB1", "ab1 ", "Ab1")))
                        .containsExactly(new ByTextFeatures("Ab1", 4));
            });
        }
    }

    /** The database must not cut or round a source's key until it equals a stored one. */
    @OnEveryDatabase
    void refusesAKeyThatIsOnlyNearAStoredOne(Db db) {
        record Near(Class<? extends Record> row, String stored, String near) {}
        String longest = "x".repeat(255);
        List<Near> cases = List.of(
                new Near(KeyTypes.ByLong.class, "1", "1.2"),
                new Near(KeyTypes.ByInt.class, "0", "'abc'"),
                new Near(KeyTypes.ByShort.class, "32767", "32768"),
                new Near(KeyTypes.ByFlag.class, "1", "2"),
                new Near(KeyTypes.ByDecimal.class, "1", "1.0000000001"),
                new Near(KeyTypes.ByText.class, "'" + longest + "'", "'" + longest + " '"),
                new Near(KeyTypes.ByEnum.class, "'GOLD'", "'gold'"),
                new Near(
                        KeyTypes.ByDate.class,
                        "'2024-05-01'",
                        db.pick("", "TIMESTAMP ", "TIMESTAMP ") + "'2024-05-01 10:00:00'"));
        try (HikariDataSource pool = Pools.open(db)) {
            Cases.each(cases, near -> {
                Pipeline<?, ?, ?> pipeline = new Generated(near.row()).on(pool);
                assertThat(pipeline.from("SELECT " + near.stored() + " AS id, 1 AS n")
                                .run()
                                .inserted())
                        .isEqualTo(1);
                assertThatThrownBy(pipeline.from("SELECT " + near.near() + " AS id, 1 AS n")::run)
                        .isInstanceOf(FeatwrightException.class)
                        .hasMessageStartingWith("Bad row");
            });
        }
    }

    @OnEveryDatabase
    void knowsAStoredKeyInAnotherSpelling(Db db) {
        record Spellings(Class<? extends Record> row, String stored, String other) {}
        String id = "00112233-4455-6677-8899-aabbccddeeff";
        String hex = id.replace("-", "");
        List<Spellings> cases = List.of(
                new Spellings(KeyTypes.ByLong.class, "7", "'007'"),
                new Spellings(KeyTypes.ByInt.class, "7", "7.0"),
                new Spellings(KeyTypes.ByText.class, "'7'", "7"),
                new Spellings(KeyTypes.ByFlag.class, "TRUE", "'true'"),
                new Spellings(KeyTypes.ByDecimal.class, "1.5", "'1.50'"),
                new Spellings(KeyTypes.ByUuid.class, "'" + id + "'", "upper('" + id + "')"),
                new Spellings(
                        KeyTypes.ByUuid.class,
                        "'" + id + "'",
                        db.pick("x'%s'", "decode('%s', 'hex')", "x'%s'").formatted(hex)),
                new Spellings(KeyTypes.ByInstant.class, "'2024-05-01 10:00:00'", "'2024-05-01T12:00+02:00'"));
        try (HikariDataSource pool = Pools.open(db)) {
            Cases.each(cases, key -> {
                Pipeline<?, ?, ?> pipeline = new Generated(key.row()).on(pool);
                pipeline.from("SELECT " + key.stored() + " AS id, 1 AS n").run();
                assertThat(pipeline.from("SELECT " + key.other() + " AS id, 2 AS n")
                                .run()
                                .fetched())
                        .isZero();
            });
        }
    }

    /** Stored as a space, the key would never match its source row again. */
    @OnEveryDatabase
    void refusesEmptyTextAsACharKey(Db db) {
        db.execute("CREATE TABLE raw (id CHAR(1), n INT)", "INSERT INTO raw VALUES ('', 1)");

        assertThatThrownBy(ByCharFeatureSet.on(db.jdbi()).from("raw")::run)
                .hasMessageContainingAll("(id = '')", "changed it to ' '", "in the query");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void comparesSqliteTimesAsTimes(Db db) {
        db.execute(
                "CREATE TABLE raw (id DATETIME, n INT)",
                "INSERT INTO raw VALUES ('2024-05-01T12:00', 3), ('2024-05-01 13:00:00', 4), ('2024-05-01T14:00:00+05:00', 1), (1714572000000, 5), ('2024-05-01 10:00:00', 2)");
        Pipeline<KeyTypes.ByInstant, ByInstantFeatures, ByInstantFeatureDao> pipeline =
                ByInstantFeatureSet.on(db.jdbi()).from("raw");

        for (int n = 1; n <= 5; n++) {
            pipeline.fetch(Fetch.AFTER_MAX_KEY).limit(1).run();
            assertThat(pipeline.dao().stream().map(ByInstantFeatures::n))
                    .isEqualTo(IntStream.rangeClosed(1, n).boxed().toList());
        }

        assertThat(pipeline.dao().stream().map(row -> row.id().toString()))
                .isEqualTo(Stream.of("09", "10", "12", "13", "14")
                        .map(hour -> "2024-05-01T" + hour + ":00:00Z")
                        .toList());
        assertThat(pipeline.run().fetched()).isZero();
    }

    @OnEveryDatabase
    void findsSeventyThousandKeysAtOnce(Db db) {
        ByLongFeatureDao dao = ByLongFeatureDao.on(db.jdbi());
        List<ByLongFeatures> stored = IntStream.range(0, 1000)
                .mapToObj(n -> new ByLongFeatures(-n * 700L, n))
                .toList();
        dao.upsert(stored);

        assertThat(dao.findAll(
                        LongStream.range(0, 70_000).mapToObj(n -> -n * 10).toList()))
                .isEqualTo(stored);
        assertThat(dao.findAll(LongStream.range(0, 70_000).mapToObj(n -> -n).toList()))
                .isEqualTo(stored.subList(0, 100));
    }
}
