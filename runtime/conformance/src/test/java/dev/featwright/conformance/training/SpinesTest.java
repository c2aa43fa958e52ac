package dev.featwright.conformance.training;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.training.Fixtures.at;
import static dev.featwright.conformance.training.Fixtures.column;
import static dev.featwright.conformance.training.Fixtures.day;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.TrainingRow;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.testservers.Engine;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

class SpinesTest {

    private record TornPart() implements Source.Part {

        @Override
        public String name() {
            return "torn";
        }

        @Override
        public Optional<String> version() {
            return Optional.empty();
        }

        @Override
        public Source.Rows open(Schema columns, int batchRows) {
            return new Source.Rows() {
                @Override
                public Batch next() {
                    Batch batch = new Batch(columns, 1);
                    batch.reject(batch.addRow(), new Batch.Fault(Batch.Fault.WHOLE_ROW, "it is torn"));
                    return batch;
                }

                @Override
                public String locate(int row) {
                    return "page 1";
                }

                @Override
                public void close() {}
            };
        }
    }

    enum Outcome {
        STAYED
    }

    record Account(String code) {}

    record Case(Account account, OffsetDateTime cutoff, Optional<Outcome> outcome, BigDecimal weight) {}

    @OnEveryDatabase
    void aQueryKeepsItsOrderItsDuplicatesAndItsTypes(Db db) {
        Fixtures.storeBalances(db);
        db.execute(
                "CREATE TABLE cohort (account VARCHAR(9), cutoff DATE, churned BOOLEAN, weight DECIMAL(9, 3), "
                        + "score DOUBLE PRECISION, code VARCHAR(9))",
                "INSERT INTO cohort VALUES ('a', '2024-03-09', TRUE, 2, 0.1, '007'), ('b', '2024-03-04', NULL, 1.125, "
                        + "NULL, '8'), ('a', '2024-03-09', TRUE, 2, 0.1, '007'), ('c', '2024-03-09', TRUE, 0, 0, '')");

        List<List<Object>> rows =
                balances(db, "SELECT * FROM cohort WHERE account <> ? ORDER BY 1 DESC; -- it's", "c").stream()
                        .map(TrainingRow::values)
                        .toList();

        List<Object> twice = List.of("a", day(9), true, new BigDecimal("2.000"), 0.1, "007", 10L, "new");
        assertThat(rows)
                .containsExactly(
                        Arrays.asList("b", day(4), null, new BigDecimal("1.125"), null, "8", null, null), twice, twice);
        assertThat(balances(db, "cohort").stream()).hasSize(4);
        assertThat(balances(db, "SELECT * FROM cohort WHERE 1 = 0").stream()).isEmpty();
    }

    @OnEveryDatabase
    void theQueryRunsOnce(Db db) {
        Fixtures.storeBalances(db);
        TrainingSet training = balances(db, "SELECT 'a' AS account, '2024-03-10 00:00:00' AS cutoff");

        assertThat(db.log().during(() -> assertThat(column(training, "cents")).containsExactly(20L)))
                .filteredOn(sql -> sql.contains("AS cutoff") && !sql.endsWith("LIMIT 0"))
                .hasSize(1);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void sqlitesValuesAreAllSeenBeforeTheirTypeIsChosen(Db db) {
        Fixtures.storeBalances(db);
        db.execute(
                "CREATE TABLE cohort (account, cutoff, late, share, code)",
                "INSERT INTO cohort SELECT 'a', '2024-03-09', NULL, n, n FROM " + Items.numbers(1, 9000),
                "INSERT INTO cohort VALUES ('a', '2024-03-10T00:30+01:00', 1, 0.5, '007'), ('a', 1710028800000, 2, 1, 1)");

        List<TrainingRow> rows = balances(db, "cohort").stream().toList();

        assertThat(rows.subList(8999, 9002))
                .map(TrainingRow::values)
                .containsExactly(
                        Arrays.asList("a", Instant.parse("2024-03-09T00:00:00Z"), null, 9000.0, "9000", 10L, "new"),
                        List.of("a", Instant.parse("2024-03-09T23:30:00Z"), 1L, 0.5, "007", 10L, "new"),
                        List.of("a", Instant.parse("2024-03-10T00:00:00Z"), 2L, 1.0, "1", 20L, "open"));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void sqlitesTextIsAnInstantOnlyWithAnOffsetAndIsNeverMended(Db db) {
        Fixtures.storeBalances(db);
        Instant moment = Instant.parse("2024-03-09T10:00:00Z");
        Map<String, Object> times = Map.of(
                "2024-03-09 10:00:00.000", LocalDateTime.of(2024, 3, 9, 10, 0),
                "2024-03-09T10:00Z", moment,
                "2024-03-09 11:00:00+01", moment,
                "2024-03-09 05:00 -05:00", moment);
        times.forEach(
                (text, time) -> assertThat(column(balances(db, "SELECT 'a' AS account, ? AS cutoff", text), "cutoff"))
                        .containsExactly(time));

        String latin1 = "SELECT CAST(x'e1' AS TEXT) AS account, '2024-03-09' AS cutoff";
        assertThat(failureOf(Stage.FETCH, balances(db, latin1)::stream)).hasMessageContaining("\"account\"");
    }

    @OnEveryDatabase
    void aBadSpineNamesTheRowAndTheColumn(Db db) {
        Fixtures.storeBalances(db);
        String badTime = "SELECT 'a' AS account, '2024-03-01' AS cutoff UNION ALL SELECT 'a', 'soon'";

        assertThat(failureOf(Stage.FETCH, balances(db, badTime)::stream))
                .hasMessageContainingAll("row 2", "\"cutoff\"", "'soon'");
        assertThat(failureOf(
                        Stage.FETCH, at(db, ValueType.DATE, day(1), "soon").join(BalanceFeatureSet.DEFINITION)::stream))
                .hasMessageContainingAll("row 2", "\"cutoff\"", "'soon'");
        assertThat(failureOf(Stage.PLAN, balances(db, "SELECT 'a' AS account")::stream))
                .hasMessageContaining("no column \"cutoff\"");
        assertThat(failureOf(Stage.PLAN, balances(db, "SELECT 'a' AS account, 1 AS cutoff, 2 AS cutoff")::stream))
                .hasMessageContaining("two columns \"cutoff\"");
        assertThatThrownBy(balances(db, "SELECT 'a' AS account, 20240301 AS cutoff")::stream)
                .hasMessageContaining("\"cutoff\"");
        assertThat(failureOf(Stage.INSPECT, balances(db, "no_such_table")::stream))
                .hasMessageContainingAll("the spine", "no_such_table");
        assertThat(db.log().openConnections()).isZero();
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aSpineRowThatIsBadAsAWholeIsNamed(Db db) {
        Schema columns = new Schema(List.of(Column.of("account", ValueType.TEXT), Column.of("cutoff", ValueType.DATE)));
        TrainingSet training = TrainingSet.on(db.jdbi())
                .spine(Source.of("torn", () -> List.of(new TornPart())), columns, "cutoff")
                .join(BalanceFeatureSet.DEFINITION);

        assertThat(failureOf(Stage.FETCH, training::stream))
                .hasMessageContaining("Bad spine row in page 1: it is torn.");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void recordsDescribeThemselvesUnlessTheyAreAStream(Db db) {
        Fixtures.storeBalances(db);
        OffsetDateTime cutoff = OffsetDateTime.parse("2024-03-10T01:00+02:00");
        Case only = new Case(new Account("a"), cutoff, Optional.of(Outcome.STAYED), new BigDecimal("0.25"));
        TrainingSet training = TrainingSet.on(db.jdbi()).join(BalanceFeatureSet.DEFINITION);

        assertThat(training.spine(Source.of(List.of(only)), "cutoff").stream().map(TrainingRow::values))
                .containsExactly(List.of("a", cutoff.toInstant(), "STAYED", only.weight(), 10L, "new"));
        assertThat(failureOf(Stage.PLAN, training.spine(Source.of(Stream.of(only)), "cutoff")::stream))
                .hasMessageContaining("its columns must be given");
        Schema columns =
                new Schema(List.of(Column.of("account", ValueType.TEXT), Column.of("cutoff", ValueType.INSTANT)));
        assertThat(column(training.spine(Source.of(Stream.of(only)), columns, "cutoff"), "cents"))
                .containsExactly(10L);
    }

    private static TrainingSet balances(Db db, String spine, Object... parameters) {
        return TrainingSet.on(db.jdbi()).spine(spine, "cutoff", parameters).join(BalanceFeatureSet.DEFINITION);
    }
}
