package dev.featwright.expressions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Key;
import dev.featwright.expressions.spec.SpecBuilder;
import dev.featwright.expressions.sql.SqlExport;
import dev.featwright.expressions.sql.Step;
import dev.featwright.expressions.support.Database;
import dev.featwright.expressions.support.Fact;
import dev.featwright.expressions.support.JavaRun;
import dev.featwright.expressions.support.RandomFacts;
import dev.featwright.expressions.support.Results;
import dev.featwright.expressions.support.Scenario;
import dev.featwright.expressions.support.Specs;
import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A script's options and refusals, on real servers. */
@ParameterizedClass
@MethodSource(Database.ENGINES)
class ScriptRunTest {

    private static final LocalDate MAY = LocalDate.of(2024, 5, 1);
    private static final Scenario ONE_SALE =
            Scenario.of("one sale", Specs.sums(), List.of(Fact.of(1L, MAY, "amount", 5.0)));
    private static final String REFUSAL = "a fact lacks its key or time, or has an unreadable value";

    @Parameter
    Engine engine;

    private Database database;

    @BeforeEach
    void open() throws SQLException {
        database = new Database(engine);
    }

    @AfterEach
    void close() throws SQLException {
        if (database != null) {
            database.close();
        }
    }

    @Test
    void aSecondRunReplacesTheRowsAndLeavesNoWorkTable() throws SQLException {
        database.run(ONE_SALE);
        Scenario edited = ONE_SALE.with(List.of(Fact.of(2L, MAY, "amount", 7.0)));

        database.run(edited).assertAgreesWith(JavaRun.of(edited));
        assertThat(database.tables()).containsExactlyInAnyOrder("sales", "sale_features", "sale_features__dictionary");
    }

    @Test
    void stepsRunInAnyOrderThatTheirDependenciesAllow() throws SQLException {
        SpecBuilder spec = Specs.sums()
                .addDistribution(Field.of("channel"))
                .windows(2)
                .operators(Operator.MEAN_DEVIATION, Operator.RECENCY)
                .dense(true);
        Scenario scenario = Scenario.of("steps", spec, RandomFacts.of(1, spec.build(), 30, MAY, 90, ChronoUnit.DAYS));
        database.fill(scenario);
        List<Step> waiting = new ArrayList<>(database.export(scenario).script().steps());
        Collections.reverse(waiting);

        for (Set<String> done = new HashSet<>(); !waiting.isEmpty(); ) {
            Step step = waiting.stream()
                    .filter(next -> done.containsAll(next.dependsOn()))
                    .findFirst()
                    .orElseThrow();
            for (String statement : step.statements()) {
                database.execute(statement);
            }
            waiting.remove(step);
            done.add(step.name());
        }

        database.read(scenario, "", "").assertAgreesWith(JavaRun.of(scenario));
    }

    @Test
    void tablesGoToTheSchemaUnderThePrefix() throws SQLException {
        database.fill(ONE_SALE);
        try (Database other = new Database(engine)) {
            String schema = engine == Engine.MARIADB ? other.name() : "marts";
            if (engine != Engine.MARIADB) {
                database.execute(engine == Engine.SQLITE ? "ATTACH ':memory:' AS marts" : "CREATE SCHEMA marts");
            }

            database.execute(database.export(ONE_SALE)
                    .schema(schema)
                    .tablePrefix("v2_")
                    .script()
                    .sql());

            database.read(ONE_SALE, schema + ".", "v2_").assertAgreesWith(JavaRun.of(ONE_SALE));
            assertThat(database.tables()).containsExactly("sales");
        }
    }

    @Test
    void aQueryMayEndInASemicolonAndComments() throws SQLException {
        database.fill(ONE_SALE);
        String query =
                "WITH s AS (SELECT * FROM sales) -- who's this?\nSELECT customer_id, sold_on, 2 * amount AS amount FROM s WHERE '; -- a' <> ''";

        for (String end : List.of("", " -- end", " ORDER BY 1; /* ; */ -- end")) {
            database.execute(
                    database.export(ONE_SALE).from(query + end).script().sql());

            assertThat(database.read(ONE_SALE, "", "").get(1, MAY, "SUM__AMOUNT"))
                    .isEqualTo(10.0);
        }
    }

    @Test
    void anEmptySourceGivesEmptyTables() throws SQLException {
        Scenario dense = Scenario.of("dense", Specs.sums().dense(true), ONE_SALE.facts());
        assertThat(database.run(dense).rows()).hasSize(1);
        database.execute("DELETE FROM sales");

        database.execute(database.export(dense).script().sql());

        assertThat(database.read(dense, "", "").rows()).isEmpty();
    }

    @Test
    void aFactWithoutAKeyOrATimeStopsTheScriptBeforeAnyResultIsReplaced() throws SQLException {
        Results before = database.run(ONE_SALE);

        for (String row : List.of("NULL, '2024-05-01', 1", "1, NULL, 1")) {
            database.execute("DELETE FROM sales; INSERT INTO sales VALUES (" + row + ")");

            assertThatThrownBy(() ->
                            database.execute(database.export(ONE_SALE).script().sql()))
                    .hasMessageContaining(REFUSAL);
            if (engine == Engine.POSTGRESQL) {
                database.execute("ROLLBACK");
            }
            assertThat(database.read(ONE_SALE, "", "")).isEqualTo(before);
        }
    }

    @Test
    void aClientThatGoesOnAfterAnErrorGetsNoWrongRow() throws SQLException {
        Results before = database.run(ONE_SALE);
        database.execute("INSERT INTO sales VALUES (1, '2024-05-02', 1), (1, NULL, 2)");
        List<String> errors = new ArrayList<>();

        for (String statement : database.export(ONE_SALE).script().sql().split(";\n(?=\\s*\\S)", -1)) {
            try {
                database.execute(statement);
            } catch (SQLException e) {
                errors.add(e.getMessage());
            }
        }

        assertThat(errors).first().asString().contains(REFUSAL);
        assertThat(database.read(ONE_SALE, "", "")).isEqualTo(engine == Engine.POSTGRESQL ? before : new Results());
    }

    @Test
    void aStandInDateIsRefusedInADenseSet() throws SQLException {
        Scenario dense = Scenario.of(
                "dense",
                Specs.sums().dense(true),
                List.of(Fact.of(1L, MAY, "amount", 5.0), Fact.of(2L, LocalDate.of(9999, 12, 31), "amount", 1.0)));

        assertThatThrownBy(() -> database.run(dense)).hasMessageContaining("look for a wrong date");
    }

    @Test
    void aTableOfTheSameNameInAnotherSchemaIsLeftAlone() throws SQLException {
        assumeTrue(engine != Engine.MARIADB, "MariaDB searches one schema.");
        database.execute(
                engine == Engine.SQLITE
                        ? "ATTACH ':memory:' AS theirs"
                        : "CREATE SCHEMA theirs; SET search_path = public, theirs");
        database.fill(ONE_SALE);
        database.execute(database.export(ONE_SALE).schema("theirs").script().sql());

        database.run(ONE_SALE.with(List.of(Fact.of(2L, MAY, "amount", 7.0))));

        database.read(ONE_SALE, "theirs.", "").assertAgreesWith(JavaRun.of(ONE_SALE));
    }

    @Test
    void aWriterOfTheSourceIsNotWaitedFor() throws SQLException {
        assumeTrue(engine != Engine.SQLITE, "SQLite has one writer.");
        database.fill(ONE_SALE);
        try (Connection writer = database.connect();
                Statement statement = writer.createStatement()) {
            writer.setAutoCommit(false);
            statement.execute("UPDATE sales SET amount = 6");

            database.execute(database.export(ONE_SALE).script().sql());
        }

        assertThat(database.read(ONE_SALE, "", "").get(1, MAY, "SUM__AMOUNT")).isEqualTo(5.0);
    }

    @Test
    void aZoneWhoseClocksMoveByHalfAnHourGivesTheSamePeriodsAsJava() throws SQLException {
        SpecBuilder spec = Specs.sums(new Periods(TimeType.INSTANT, Grain.HOUR, ZoneId.of("Australia/Lord_Howe")));
        List<Fact> facts = Stream.of("2024-04-06T12:00:00Z", "2024-10-05T12:00:00Z")
                .flatMap(start ->
                        RandomFacts.of(1, spec.build(), 150, Instant.parse(start), 360, ChronoUnit.MINUTES).stream())
                .toList();
        Scenario scenario = Scenario.of("Lord Howe", spec, facts);

        database.run(scenario).assertAgreesWith(JavaRun.of(scenario));
    }

    @Test
    void sqliteReadsEverySpellingOfATimeAndRefusesWhatIsNone() throws SQLException {
        assumeTrue(engine == Engine.SQLITE);
        String script = database.export(ONE_SALE).script().sql();
        database.execute("CREATE TABLE sales (customer_id, sold_on, amount)");
        database.execute(
                "INSERT INTO sales VALUES (1, '2024-05-01T12:00', 1), (1, '2024-06-01 01:00:00+02:00', '2.5'), (1, 1714564800000, 4), (1, '2024-06-01 01:59:59.999999+02:00', 8)");

        database.execute(script);

        assertThat(database.read(ONE_SALE, "", "").get(1, MAY, "SUM__AMOUNT")).isEqualTo(15.5);
        for (String row :
                List.of("'2024-05-01', 'abc'", "'now', 1", "'2024-02-30', 1", "1714564800, 1", "2460431.5, 1")) {
            database.execute("DELETE FROM sales; INSERT INTO sales VALUES (1, " + row + ")");
            assertThatThrownBy(() -> database.execute(script)).hasMessageContaining(REFUSAL);
        }
    }

    @Test
    void ratiosMayNeedMoreCellsThanOneTableHolds() throws SQLException {
        SpecBuilder spec = Specs.sums()
                .add(Specs.pivot("a", 300))
                .add(Specs.pivot("b", 1))
                .marginals(false)
                .operators()
                .include("*__over__SUM__AMOUNT__A_*");
        Scenario scenario = Scenario.of("ratios", spec, RandomFacts.of(1, spec.build(), 900, MAY, 20, ChronoUnit.DAYS));

        database.run(scenario).assertAgreesWith(JavaRun.of(scenario));
    }

    @Test
    void aMeasureThatIsNotFiniteIsNull() throws SQLException {
        assumeTrue(engine != Engine.MARIADB, "MariaDB has no such numbers.");
        database.fill(ONE_SALE);
        for (String amount : engine == Engine.SQLITE ? List.of("-9e999") : List.of("'NaN'", "'-Infinity'")) {
            database.execute("INSERT INTO sales VALUES (1, '2024-05-02', " + amount + ")");
        }

        database.execute(database.export(ONE_SALE).script().sql());

        assertThat(database.read(ONE_SALE, "", "").get(1, MAY, "SUM__AMOUNT")).isEqualTo(5.0);
    }

    @Test
    void aTimePastTheOffsetsThatAScriptHoldsIsRefused() throws SQLException {
        Scenario scenario = Scenario.of(
                "far", Specs.sums(new Periods(TimeType.INSTANT, Grain.DAY, ZoneId.of("Europe/Berlin"))), List.of());
        String time = engine == Engine.POSTGRESQL ? "TIMESTAMPTZ '2300-07-01 00:00Z'" : "'2300-07-01 00:00:00'";
        SqlExport export =
                database.export(scenario).from("SELECT 1 AS customer_id, " + time + " AS sold_on, 1 AS amount");

        assertThatThrownBy(() -> database.execute(export.script().sql())).hasMessageContaining(REFUSAL);
    }

    @Test
    void mariaDbRefusesATextKeyThatItWouldHaveToCut() throws SQLException {
        assumeTrue(engine == Engine.MARIADB);
        database.fill(ONE_SALE);
        Scenario keyed = Scenario.of("long key", Specs.sums().add(new Key(Field.of("shop"), true)), List.of());
        SqlExport export = database.export(keyed).from("SELECT s.*, REPEAT('x', 256) AS shop FROM sales s");

        assertThatThrownBy(() -> database.execute(export.script().sql())).hasMessageContaining(REFUSAL);
    }

    @Test
    void textThatIsNoNumberIsAnErrorAndNeverZero() throws SQLException {
        database.fill(ONE_SALE);
        if (engine == Engine.MARIADB) {
            database.execute("SET sql_mode = ''");
        }
        SqlExport export = database.export(ONE_SALE)
                .from("SELECT customer_id, sold_on, CONCAT('abc', customer_id) AS amount FROM sales");

        assertThatThrownBy(() -> database.execute(export.script().sql()))
                .hasMessageContaining(engine == Engine.SQLITE ? REFUSAL : "abc1");
    }
}
