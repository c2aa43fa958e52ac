package dev.featwright.samples.retail;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.featwright.runtime.PastRun;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DailyStoryTest {

    @ParameterizedTest
    @EnumSource
    void totalsOfGeneratedLinesEqualThoseComputedApart(Engine engine) throws SQLException {
        LineSource month =
                new GeneratedLines(7, 100_000).where(line -> line.invoicedAt().getYear() == 2010);
        List<InvoiceLine> purchases =
                month.open().filter(line -> line.customerId() != null).toList();
        Map<Long, List<InvoiceLine>> byCustomer =
                purchases.stream().collect(groupingBy(line -> Objects.requireNonNull(line.customerId())));
        Map<LocalDate, Long> newestDayFirst = purchases.stream()
                .collect(groupingBy(
                        line -> line.invoicedAt().toLocalDate(),
                        () -> new TreeMap<LocalDate, Long>(Comparator.reverseOrder()),
                        counting()));

        try (TestDatabase database = Databases.create(engine)) {
            Jdbi jdbi = Jdbi.create(database.url());
            new DailyStory(jdbi, new PrintWriter(Writer.nullWriter())).tell(month);

            List<Long> fetched = PurchaseFeatureSet.on(jdbi).history().stream()
                    .map(PastRun::fetched)
                    .toList();
            assertThat(fetched.get(0)).as("what the closing default run found").isZero();
            assertThat(fetched.subList(1, fetched.size()))
                    .hasSize(31)
                    .containsExactlyElementsOf(newestDayFirst.values());
            assertThat(PurchaseFeatureDao.on(jdbi).stream())
                    .hasSize(byCustomer.size())
                    .allSatisfy(
                            stored -> assertTotals(stored, byCustomer.getOrDefault(stored.customerId(), List.of())));
        }
    }

    @Test
    void takesLateLinesAndADayOfOnlyGuests(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("lines.csv"), """
                InvoiceNo,StockCode,Description,Quantity,InvoiceDate,UnitPrice,CustomerID,Country
                1001,7A,Lamp,1,2011-03-02 08:00,5.00,,France
                1002,7A,Lamp,2,2011-03-03 08:00,5.00,17,France
                1003,7A,Lamp,1,2011-03-04 08:00,5.00,18,France
                1004,7A,Lamp,4,2011-03-01 08:00,5.00,17,France
                """);

        assertThat(Outcome.of(file.toString(), "--daily").out())
                .containsSubsequence(
                        "Days 3\n",
                        "Lines 4\n",
                        "fetched 3\n",
                        "Customers 2\n",
                        "their total 35.000\n",
                        "Best customer, 17: 30.000 in 2 lines, 15.00 on average, from 2011-03-01 to 2011-03-03");
    }

    @Test
    void theClosingRunTakesALineWhoseIdIsBehindTheWatermark(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("lines.csv"), """
                line_id,InvoiceNo,StockCode,Description,Quantity,InvoiceDate,UnitPrice,CustomerID,Country
                9,1001,7A,Lamp,1,2011-03-02 08:00,5.00,17,France
                3,1002,7A,Lamp,2,2011-03-03 08:00,5.00,17,France
                """);

        assertThat(Outcome.of(file.toString(), "--daily").out())
                .containsSubsequence("fetched 1\n", ": 1 fetched, 0 inserted, 1 updated", "their total 15.000\n");
    }

    private static void assertTotals(PurchaseFeatures stored, List<InvoiceLine> lines) {
        long thousandths = lines.stream()
                .mapToLong(line -> line.unitPrice().movePointRight(3).longValueExact() * line.quantity())
                .sum();
        List<LocalDateTime> times =
                lines.stream().map(InvoiceLine::invoicedAt).sorted().toList();

        assertThat(stored.total()).isEqualTo(BigDecimal.valueOf(thousandths, 3));
        assertThat(stored.lineCount()).isEqualTo(lines.size());
        assertThat(stored.meanLineTotal()).isCloseTo(thousandths / 1000.0 / lines.size(), within(1e-9));
        assertThat(stored.firstPurchase()).isEqualTo(times.get(0));
        assertThat(stored.lastPurchase()).isEqualTo(times.get(times.size() - 1));
    }
}
