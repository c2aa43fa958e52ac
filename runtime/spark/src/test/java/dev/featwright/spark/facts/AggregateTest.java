package dev.featwright.spark.facts;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.collate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.expressions.catalog.Cell;
import dev.featwright.expressions.catalog.Distribution;
import dev.featwright.expressions.catalog.Feature;
import dev.featwright.expressions.catalog.Ratio;
import dev.featwright.expressions.catalog.Series;
import dev.featwright.expressions.formula.Aggregate;
import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.formula.Metric;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.sql.SqlDialect;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.facts.FactExport;
import dev.featwright.runtime.facts.FactSetDefinition;
import dev.featwright.spark.Records;
import dev.featwright.spark.Spark;
import dev.featwright.spark.TestSpark;
import dev.featwright.spark.facts.Sets.Click;
import dev.featwright.spark.facts.Sets.Game;
import dev.featwright.spark.facts.Sets.Reading;
import dev.featwright.spark.internal.rows.SparkTypes;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lazy plan, the Java pass and the standalone script, against a pipeline in one JVM. */
class AggregateTest {

    private static final LocalDate COMPLETE = LocalDate.of(2024, 11, 9);

    @TempDir
    static Path folder;

    private static Jdbi jdbi;
    private static FactRows games;
    private static FactRows payments;
    private static FactRows readings;

    @BeforeAll
    static void runThePipelines() {
        jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("features.db"));
        GameFeatureSet.on(jdbi)
                .from(Source.of(RandomFacts.games()))
                .completeThrough(COMPLETE)
                .run();
        PaymentFeatureSet.on(jdbi).from(Source.of(RandomFacts.payments())).run();
        ReadingFeatureSet.on(jdbi).from(Source.of(RandomFacts.readings())).run();
        games = FactRows.of(
                GameFeatureSet.FACTS,
                GameFeatureDao.on(jdbi).stream(),
                row -> List.of(row.player(), row.playedAt()),
                GameFeatures::get);
        payments = FactRows.of(
                PaymentFeatureSet.FACTS,
                PaymentFeatureDao.on(jdbi).stream(),
                row -> List.of(row.shop(), row.till(), row.paidOn()),
                PaymentFeatures::get);
        readings = FactRows.of(
                ReadingFeatureSet.FACTS,
                ReadingFeatureDao.on(jdbi).stream(),
                row -> List.of(row.sensor(), row.readAt()),
                ReadingFeatures::get);
    }

    @Test
    void theSetsLeaveNothingOut() {
        List<Feature> features = GameFeatureSet.FACTS.catalog().features();
        for (FeatureType type : FeatureType.values()) {
            for (Direction direction : Direction.values()) {
                assertThat(features.stream()
                                .filter(feature -> feature.series().type() == type)
                                .flatMap(feature -> feature.transform().stream())
                                .filter(transform -> transform.direction() == direction)
                                .map(transform -> transform.operator()))
                        .containsAll(Stream.of(Operator.values())
                                .filter(operator -> operator.takes(type))
                                .toList());
            }
        }
        List<Series> series = PaymentFeatureSet.FACTS.catalog().features().stream()
                .map(Feature::series)
                .toList();
        assertThat(series).hasAtLeastOneElementOfType(Ratio.class);
        assertThat(series.stream().flatMap(Series::cells).map(Cell::aggregate)).contains(Aggregate.values());
        assertThat(series.stream().filter(Distribution.class::isInstance).map(one -> ((Distribution) one).metric()))
                .contains(Metric.values());
    }

    @Test
    void everyOperatorInThePlan() {
        Dataset<Row> plan = Spark.aggregate(
                GameFeatureSet.FACTS,
                Records.of(GameFeatureSet.DEFINITION, RandomFacts.games()),
                database -> GameFeatureSet.on(database).completeThrough(COMPLETE));

        assertThat(plan.columns())
                .startsWith("player", "played_at")
                .endsWith(games.names().toArray(String[]::new));
        games.assertSameAs(plan);
    }

    @Test
    void everyAggregateInThePlan() {
        payments.assertSameAs(Spark.aggregate(PaymentFeatureSet.FACTS, paymentsIgnoringCase(TestSpark.session())));
    }

    @Test
    void theJavaPassGivesTheSameBits() {
        Dataset<Row> facts = Records.of(GameFeatureSet.DEFINITION, RandomFacts.games());

        Dataset<Row> computed = Spark.compute(
                GameFeatureSet.DEFINITION,
                facts,
                database -> GameFeatureSet.on(database).completeThrough(COMPLETE));

        assertThat(computed.columns())
                .startsWith("player", "played_at")
                .endsWith(games.names().toArray(String[]::new));
        games.assertIdenticalTo(computed);
        payments.assertIdenticalTo(Spark.compute(PaymentFeatureSet.DEFINITION, paymentsIgnoringCase(lenientSession())));
    }

    @Test
    void noFactsGiveNoRows() {
        Dataset<Row> none = Records.of(GameFeatureSet.DEFINITION, List.of());

        assertThat(Spark.compute(GameFeatureSet.DEFINITION, none).count()).isZero();
        assertThat(Spark.aggregate(GameFeatureSet.FACTS, none, "SUM__POINTS").count())
                .isZero();
    }

    @Test
    void everyOperatorInTheScript() {
        SparkSession session = lenientSession();
        Dataset<Row> facts =
                Records.in(session, SparkTypes.of(GameFeatureSet.DEFINITION.inputs()), RandomFacts.games());

        games.assertSameAs(script(
                GameFeatureSet.FACTS, GameFeatureSet.export(SqlDialect.SPARK).completeThrough(COMPLETE), facts));
    }

    @Test
    void everyAggregateInTheScript() {
        payments.assertSameAs(script(
                PaymentFeatureSet.FACTS,
                PaymentFeatureSet.export(SqlDialect.SPARK),
                paymentsIgnoringCase(lenientSession())));
    }

    @Test
    void theScriptStopsAtAFactWithoutATime() {
        Dataset<Row> facts = Records.of(ReadingFeatureSet.DEFINITION, List.of(new Reading(1, null, 1)));

        assertThatThrownBy(() -> script(ReadingFeatureSet.FACTS, ReadingFeatureSet.export(SqlDialect.SPARK), facts))
                .hasMessageContaining("a fact lacks its key or time");
    }

    @Test
    void theSessionChangesNothingAndIsNotChanged() {
        for (SparkSession session : List.of(TestSpark.session().newSession(), lenientSession())) {
            Dataset<Row> facts =
                    Records.in(session, SparkTypes.of(ReadingFeatureSet.DEFINITION.inputs()), RandomFacts.readings());
            Object settings = session.conf().getAll();

            readings.assertSameAs(Spark.aggregate(ReadingFeatureSet.FACTS, facts));

            assertThat(session.conf().getAll()).isEqualTo(settings);
            assertThat(session.sql("SHOW VIEWS").where("isTemporary").collectAsList())
                    .isEmpty();
        }
    }

    @Test
    void javaMeasuresEachFactOnceAndOnlyWhenAnActionRuns() {
        List<Click> clicks = IntStream.range(0, 20)
                .mapToObj(at ->
                        new Click(at % 3, Instant.parse("2024-03-10T04:00:00Z").plusSeconds(at * 1000L), at))
                .toList();
        ClickFeatureSet.on(jdbi, price -> price * 2).from(Source.of(clicks)).run();
        LongAccumulator calls = TestSpark.session().sparkContext().longAccumulator();

        Dataset<Row> plan = Spark.aggregate(
                ClickFeatureSet.FACTS,
                Records.of(ClickFeatureSet.DEFINITION, clicks),
                database -> ClickFeatureSet.on(database, price -> {
                    calls.add(1);
                    return price * 2;
                }));

        assertThat(calls.value()).isZero();
        FactRows.of(
                        ClickFeatureSet.FACTS,
                        ClickFeatureDao.on(jdbi).stream(),
                        row -> List.of(row.page(), row.clickedAt()),
                        ClickFeatures::get)
                .assertSameAs(plan);
        assertThat(calls.value()).isEqualTo(clicks.size());
    }

    @Test
    void aSumTooLargeForADoubleIsNull() {
        LocalDateTime noon = LocalDateTime.parse("2024-01-01T12:00");
        List<Reading> huge = List.of(new Reading(1, noon, 1e308), new Reading(1, noon.plusHours(1), 1e308));
        Dataset<Row> facts = Records.of(ReadingFeatureSet.DEFINITION, huge);

        Dataset<Row> plan = Spark.aggregate(ReadingFeatureSet.FACTS, facts, "SUM__LEVEL__SUM_U__BACKWARD__3");

        assertThat(plan.columns()).containsExactly("sensor", "read_at", "SUM__LEVEL__SUM_U__BACKWARD__3");
        assertThat(plan.collectAsList()).extracting(row -> row.get(2)).containsExactlyInAnyOrder(1e308, null);
    }

    @Test
    void aStandInDateIsRefusedBeforeItMakesMillionsOfRows() {
        List<Game> facts = Stream.of("1066-10-14T12:00:00Z", "2024-01-01T00:00:00Z")
                .map(time -> new Game(1, Instant.parse(time), "hall", 1.0, true, null))
                .toList();
        Dataset<Row> plan =
                Spark.aggregate(GameFeatureSet.FACTS, Records.of(GameFeatureSet.DEFINITION, facts), "SUM__POINTS");

        assertThatThrownBy(plan::collectAsList).hasMessageContaining("Look for a wrong date in played_at");
    }

    @Test
    void anUnknownFeatureIsRefusedAtOnce() {
        Dataset<Row> facts = Records.of(ReadingFeatureSet.DEFINITION, List.of());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Spark.aggregate(ReadingFeatureSet.FACTS, facts, "SUM__LEVELS"))
                .withMessageStartingWith("Reading has no feature SUM__LEVELS.");
    }

    /** Unlike the shared session in all that could change a value. */
    private static SparkSession lenientSession() {
        SparkSession session = TestSpark.session().newSession();
        session.conf().set("spark.sql.ansi.enabled", false);
        session.conf().set("spark.sql.session.timeZone", "Pacific/Kiritimati");
        session.conf().set("spark.sql.timestampType", "TIMESTAMP_NTZ");
        session.conf().set("spark.sql.caseSensitive", true);
        return session;
    }

    private static Dataset<Row> paymentsIgnoringCase(SparkSession session) {
        return Records.in(session, SparkTypes.of(PaymentFeatureSet.DEFINITION.inputs()), RandomFacts.payments())
                .withColumn("shop", collate(col("shop"), "UTF8_LCASE"))
                .withColumn("method", collate(col("method"), "UTF8_LCASE"));
    }

    /** Runs the statements as a scheduler would, without asking for any result. */
    private static Dataset<Row> script(FactSetDefinition<?, ?, ?> set, FactExport export, Dataset<Row> facts) {
        SparkSession session = facts.sparkSession();
        String schema = "script_" + set.featureSet().table();
        String table = "sql_" + set.featureSet().table();
        session.sql("CREATE SCHEMA " + schema + " LOCATION '" + folder.resolve(schema) + "'");
        facts.createOrReplaceTempView(schema);

        export.from(schema)
                .schema(schema)
                .script()
                .steps()
                .forEach(step -> step.statements().forEach(session::sql));

        session.catalog().dropTempView(schema);
        assertThat(session.sql("SHOW TABLES IN " + schema)
                        .where("NOT isTemporary")
                        .collectAsList())
                .extracting(row -> row.getString(1))
                .containsExactlyInAnyOrder(table, table + "__dictionary");
        assertThat(session.table(schema + "." + table + "__dictionary").collectAsList())
                .extracting(row -> row.getString(2))
                .containsExactlyInAnyOrderElementsOf(set.featureSet().features().names());
        return session.table(schema + "." + table);
    }
}
