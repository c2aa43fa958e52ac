package dev.featwright.spark.training;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.collate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.spark.Records;
import dev.featwright.spark.Spark;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.spark.SparkTrainingSet;
import dev.featwright.spark.TestSpark;
import dev.featwright.spark.training.World.Deposit;
import dev.featwright.spark.training.World.Example;
import dev.featwright.spark.training.World.Fee;
import dev.featwright.spark.training.World.Member;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import scala.jdk.javaapi.CollectionConverters;

class SparkTrainingSetTest {

    private static final SparkSession SPARK = TestSpark.session();
    private static final Join DEPOSITS = Join.of(DepositFeatureSet.DEFINITION);
    private static final Join RECENT = DEPOSITS.prefix("recent_").maxAge(Duration.ofDays(2));
    private static final Join OFFERS = Join.of(OfferFeatureSet.DEFINITION);
    private static final Join MEMBERS = Join.of(MemberFeatureSet.DEFINITION);
    private static final Join DEVICES = Join.of(DeviceFeatureSet.DEFINITION);
    private static final Join FEES = Join.of(FeeFeatureSet.DEFINITION);
    private static final Join OUTLAYS = Join.of(OutlayFeatureSet.DEFINITION);
    private static final Join LABELS = Join.labelsOf(OutlayFeatureSet.DEFINITION);
    private static final Join BASKETS = Join.of(BasketFeatureSet.DEFINITION)
            .features("SUM__AMOUNT__SUM_U__BACKWARD__3", "SUM__AMOUNT")
            .maxAge(Duration.ofDays(5));

    private static final World WORLD = new World().live(0, World.HOURS);
    private static final List<Example> EXAMPLES = WORLD.examples(World.HOURS + 100);

    @TempDir
    static Path folder;

    private static SparkDatabase database;

    record Local(int id, String account, LocalDateTime cutoff, LocalDate day) {}

    @BeforeAll
    static void storeTheFeatures() {
        database = SparkDatabase.at("jdbc:sqlite:" + folder.resolve("features.db"));
        WORLD.store(Jdbi.create(database.open()));
    }

    @Test
    void fromTablesItEqualsTheLocalOne() {
        List<Join> joins =
                List.of(RECENT, MEMBERS, MEMBERS.withLaterEdits().prefix("now_"), DEVICES, FEES, BASKETS, LABELS);

        assertSame(fromTables(spine(EXAMPLES), "cutoff", database, joins), local(EXAMPLES, "cutoff", joins));
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void aServersTablesAreReadAsTheyWereWritten(Engine engine) {
        try (TestDatabase server = Servers.find(engine)
                .orElseGet(() -> abort(Servers.howToGet(engine)))
                .createDatabase()) {
            OfferFeatureSet.on(server.dataSource())
                    .from(Source.of(WORLD.offers.values()))
                    .run();

            assertSame(
                    fromTables(spine(EXAMPLES), "cutoff", SparkDatabase.at(server.url()), List.of(OFFERS)),
                    local(EXAMPLES, "cutoff", List.of(OFFERS)));
        }
    }

    @Test
    void fromDatasetsItEqualsTheLocalOneAndLaterFactsChangeNoInput() {
        int now = World.HOURS / 2 + 7;
        World world = new World().live(0, now);
        List<Example> examples = world.examples(now);
        Jdbi then = Jdbi.create("jdbc:sqlite:" + folder.resolve("then.db"));
        world.store(then);
        TrainingSet known = TrainingSet.on(then).spine(Source.of(examples), "cutoff");

        // The first lands in the very periods that the last spine rows are in.
        world.live(now, now + 3).live(now + 3, World.HOURS);
        String files = folder.resolve("deposits").toString();
        Spark.compute(DepositFeatureSet.DEFINITION, Records.of(DepositFeatureSet.DEFINITION, world.deposits.values()))
                .write()
                .parquet(files);
        Dataset<Row> offers = Spark.compute(
                OfferFeatureSet.DEFINITION, Records.of(OfferFeatureSet.DEFINITION, world.offers.values()));
        Dataset<Row> outlays = Records.of(OutlayFeatureSet.DEFINITION, world.outlays);
        Dataset<Row> spine = spine(examples);

        Dataset<Row> training = Spark.trainingSet(spine, "cutoff")
                .join(Join.of(DepositFeatureSet.DEFINITION), SPARK.read().parquet(files))
                .join(Join.of(OfferFeatureSet.DEFINITION), offers)
                .join(Join.of(OutlayFeatureSet.DEFINITION), Spark.aggregate(OutlayFeatureSet.FACTS, outlays))
                .join(Join.of(DeviceFeatureSet.DEFINITION), database)
                .dataset();

        assertSame(training, known.join(DEPOSITS).join(OFFERS).join(OUTLAYS).join(DEVICES));
    }

    @Test
    void localTimesAndDatesIgnoreTheSessionsZone() {
        List<Local> examples = EXAMPLES.stream()
                .filter(example -> example.cutoff() != null)
                .map(example -> new Local(
                        example.id(),
                        example.account(),
                        LocalDateTime.ofInstant(example.cutoff(), ZoneOffset.UTC),
                        LocalDate.ofInstant(example.cutoff(), ZoneOffset.UTC)))
                .toList();
        Dataset<Row> spine = Records.in(
                SPARK, StructType.fromDDL("id int, account string, cutoff timestamp_ntz, day date"), examples);

        for (String time : List.of("cutoff", "day")) {
            List<Join> joins = List.of(RECENT, OUTLAYS);
            assertSame(fromTables(spine, time, database, joins), local(examples, time, joins));
        }
    }

    @Test
    void ofSeveralVersionsEachRowGetsTheLastThatWasKnown() {
        Member silver = new Member("a", LocalDate.of(2024, 3, 1), "silver");
        Dataset<Row> versions = Records.of(
                MemberFeatureSet.DEFINITION,
                List.of(new Member("a", LocalDate.of(2024, 3, 2), "gold"), silver, silver));
        Dataset<Row> spine = SPARK.sql(
                "SELECT 'a' account, date_add(DATE '2024-03-01', int(id)) `at.day`, map('k', id) `odd``one` FROM range(3)");

        Dataset<Row> training =
                Spark.trainingSet(spine, "at.day").join(MEMBERS, versions).dataset();

        assertThat(training.columns()).containsExactly("account", "at.day", "odd`one", "tier");
        assertThat(training.collectAsList().stream()
                        .map(row -> row.getJavaMap(2).get("k") + " " + row.get(3)))
                .containsExactlyInAnyOrder("0 null", "1 silver", "2 gold");
    }

    @Test
    void rowsThatContradictEachOtherOrWereNeverMergedAreRefused() {
        LocalDate day = LocalDate.of(2024, 3, 1);
        SparkTrainingSet training = Spark.trainingSet(SPARK.sql("SELECT 'a' account, DATE '2024-04-01' t"), "t");
        Dataset<Row> deposits = Records.of(
                DepositFeatureSet.DEFINITION, List.of(new Deposit("a", day, 1L), new Deposit("a", day, null)));
        Dataset<Row> fees =
                Records.of(FeeFeatureSet.DEFINITION, List.of(new Fee(1, "a", day, 5), new Fee(2, "a", day, 5)));

        assertThatThrownBy(training.join(DEPOSITS, deposits).dataset()::collectAsList)
                .hasMessageContaining("The dataset of Deposit has several rows for the key (a) and one time");
        assertThatThrownBy(training.join(FEES, fees).dataset()::collectAsList)
                .hasMessageContaining("The dataset of Fee has several rows");
    }

    /** As pairs, these would be 2.5 billion. Spark holds 4,096 rows of a key, and hands the rest to a sorter that spills. */
    @Test
    void aHotKeyFormsNoPairs() {
        Dataset<Row> gauges = SPARK.range(50_000).selectExpr("1 item", "id * 2 step", "id level");
        Dataset<Row> spine = SPARK.range(50_000).selectExpr("1 item", "id * 2 + id % 2 t", "id wanted");

        Dataset<Row> training = Spark.trainingSet(spine, "t")
                .join(Join.of(GaugeFeatureSet.DEFINITION), gauges)
                .dataset();

        assertThat(training.where("level = wanted").count()).isEqualTo(50_000);
        assertThat(training.queryExecution().optimizedPlan().toString()).doesNotContain("Join");
    }

    @Test
    void whatCouldLeakOrMissIsRefusedBeforeAnyRowIsRead() {
        Dataset<Row> spine = spine(EXAMPLES);

        assertRefused(spine, "cutoff", OUTLAYS.features("SUM__PAID__SUM_U__FORWARD__3"), "would let the future in");
        assertRefused(spine, "account", DEPOSITS, "The spine's time \"account\" is string");
        assertRefused(spine, "id", DEPOSITS, "The spine's time \"id\" is int. Convert it");
        assertRefused(
                spine, "cutoff", OFFERS.key("item", "device"), "\"device\" is string, but the key of Offer is int");
        assertRefused(spine.withColumn("Cents", col("id")), "cutoff", DEPOSITS, "would have two columns \"cents\"");
        assertRefused(spine, "cutoff", DEPOSITS.table("absent"), "The table absent does not exist");
    }

    private static void assertRefused(Dataset<Row> spine, String time, Join join, String reason) {
        assertThatThrownBy(() -> fromTables(spine, time, database, List.of(join)))
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContaining(reason);
    }

    /** Its accounts ignore case, which a key must not. */
    private static Dataset<Row> spine(List<Example> examples) {
        StructType columns = StructType.fromDDL("id int, account string, item long, device string, cutoff timestamp");
        return Records.in(SPARK, columns, examples).withColumn("account", collate(col("account"), "UTF8_LCASE"));
    }

    private static Dataset<Row> fromTables(Dataset<Row> spine, String time, SparkDatabase tables, List<Join> joins) {
        SparkTrainingSet training = Spark.trainingSet(spine, time);
        for (Join join : joins) {
            training = training.join(join, tables);
        }
        return training.dataset();
    }

    private static TrainingSet local(List<? extends Record> examples, String time, List<Join> joins) {
        TrainingSet training = TrainingSet.on(database.open()).spine(Source.of(examples), time);
        for (Join join : joins) {
            training = training.join(join);
        }
        return training;
    }

    /** Every feature must be found for some rows, and missed for others. */
    private static void assertSame(Dataset<Row> actual, TrainingSet expected) {
        List<List<Object>> wanted = expected.stream().map(TrainingRow::values).toList();
        int device = List.of(actual.columns()).indexOf("device");
        List<List<Object>> found = new ArrayList<>();
        for (Row row : actual.collectAsList()) {
            List<Object> cells = new ArrayList<>(CollectionConverters.asJava(row.toSeq()));
            // As a key, the local one gives it as a UUID. Spark leaves the spine's columns as they are.
            if (device >= 0
                    && cells.get(device) != null
                    && wanted.get(row.getInt(0)).get(device) instanceof UUID) {
                cells.set(device, UUID.fromString(row.getString(device)));
            }
            found.add(cells);
        }
        found.sort(Comparator.comparing(row -> (Integer) row.get(0)));

        assertThat(found).containsExactlyElementsOf(wanted);
        IntStream.range(5, actual.columns().length)
                .forEach(at -> assertThat(found)
                        .as(actual.columns()[at])
                        .anyMatch(row -> row.get(at) != null)
                        .anyMatch(row -> row.get(at) == null));
    }
}
