package dev.featwright.expressions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.featwright.expressions.formula.Aggregate;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.naive.NaiveRun;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Measure;
import dev.featwright.expressions.spec.MeasureKind;
import dev.featwright.expressions.spec.SpecBuilder;
import dev.featwright.expressions.support.Database;
import dev.featwright.expressions.support.Fact;
import dev.featwright.expressions.support.JavaRun;
import dev.featwright.expressions.support.Results;
import dev.featwright.expressions.support.Scenario;
import dev.featwright.expressions.support.Specs;
import dev.featwright.expressions.time.Grain;
import dev.featwright.expressions.time.Periods;
import dev.featwright.expressions.time.TimeType;
import dev.featwright.testservers.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Customer-months of the Online Retail data set, against figures that were computed with exact decimals. */
class OnlineRetailTest {

    private static Scenario lines;
    private static Results inJava;

    @BeforeAll
    static void readLinesThatHaveACustomer() throws IOException {
        Path file = Path.of(System.getProperty("featwright.data", ""), "online-retail.csv.gz");
        assumeTrue(Files.exists(file), "Set the property featwright.data to a folder that holds online-retail.csv.gz.");
        SpecBuilder spec = Specs.bare(new Periods(TimeType.DATE_TIME, Grain.MONTH, ZoneOffset.UTC))
                .add(new Measure(Field.of("total"), MeasureKind.STATISTIC, List.of(Aggregate.SUM, Aggregate.COUNT)))
                .operators(Operator.SUM, Operator.ACTIVE_PERIODS)
                .windows(3);
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(file));
                CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(bytes)) {
            lines = Scenario.of(
                    "retail",
                    spec,
                    csv.stream()
                            .filter(line -> !line.getField("customer_id").isEmpty())
                            .map(OnlineRetailTest::fact)
                            .toList());
        }
        inJava = JavaRun.of(lines);
    }

    @AfterAll
    static void freeLines() {
        lines = null;
        inJava = null;
    }

    @Test
    void onTheJavaPass() {
        assertFigures(inJava);
        inJava.assertAgreesWith(NaiveRun.of(lines));
    }

    @ParameterizedTest
    @MethodSource(Database.ENGINES)
    void onADatabase(Engine engine) throws SQLException {
        try (Database database = new Database(engine)) {
            Results results = database.run(lines);

            assertFigures(results);
            results.assertAgreesWith(inJava);
        }
    }

    private static void assertFigures(Results results) {
        assertThat(results.rows()).hasSize(13_675);
        assertThat(results.rows().keySet().stream().map(Results.Row::key).distinct())
                .hasSize(4_372);
        assertThat(total(results, "SUM__TOTAL", row -> true)).isCloseTo(8300065.814, within(1e-6));
        Predicate<Results.Row> customer = row -> row.key().equals(List.of("14646"));
        assertThat(total(results, "COUNT__TOTAL", customer)).isEqualTo(2_085);
        assertThat(total(results, "SUM__TOTAL", customer)).isCloseTo(279489.02, within(1e-6));
        Map.of(9, 26750.70, 10, 39995.95, 11, 25375.41)
                .forEach((month, spent) -> assertThat(
                                (Double) results.get(14646, LocalDate.of(2011, month, 1), "SUM__TOTAL"))
                        .isCloseTo(spent, within(1e-6)));
        assertThat((Double) results.get(14646, LocalDate.of(2011, 11, 1), "SUM__TOTAL__SUM_U__BACKWARD__3"))
                .isCloseTo(26750.70 + 39995.95 + 25375.41, within(1e-6));
    }

    private static double total(Results results, String feature, Predicate<Results.Row> chosen) {
        return results.rows().entrySet().stream()
                .filter(row -> chosen.test(row.getKey()))
                .mapToDouble(row -> (Double) row.getValue().get(feature))
                .sum();
    }

    private static Fact fact(NamedCsvRecord line) {
        double total = new BigDecimal(line.getField("quantity"))
                .multiply(new BigDecimal(line.getField("unit_price")))
                .doubleValue();
        return new Fact(
                List.of(Long.valueOf(line.getField("customer_id"))),
                LocalDateTime.parse(line.getField("invoiced_at").replace(' ', 'T')),
                Map.of("total", total));
    }
}
