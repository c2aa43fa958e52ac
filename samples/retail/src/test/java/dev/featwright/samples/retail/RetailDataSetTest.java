package dev.featwright.samples.retail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The whole of Online Retail, against figures that a separate program computed with exact decimals. */
class RetailDataSetTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void givesTheKnownFiguresInASmallHeap(Engine engine) throws IOException, InterruptedException {
        String data = System.getProperty("featwright.data", "");
        Path file = Path.of(data, "online-retail.csv.gz");
        assumeTrue(
                !data.isEmpty() && Files.exists(file),
                "Set the property featwright.data to a folder that holds online-retail.csv.gz.");

        try (TestDatabase database = Databases.create(engine)) {
            Outcome outcome = runInSmallHeap(file, database.url());

            assertThat(outcome.status()).as(outcome.err()).isZero();
            assertThat(outcome.out())
                    .containsSubsequence(
                            ": 516,384 fetched, 516,384 inserted, 0 updated",
                            ": 25,525 fetched, 25,525 inserted, 0 updated",
                            "Lines 541,909\n",
                            "before December 2011 516,384\n",
                            "with a negative quantity 10,624\n",
                            "on a cancellation 9,288\n",
                            "without a customer 135,080\n",
                            "without a description 1,454\n",
                            "Stock codes 4,070\n",
                            "ignoring case 3,958\n",
                            "Customers 4,372\n",
                            "Revenue 9,747,747.934\n",
                            "from customers 8,300,065.814\n");
            assertFiguresThatAreNotPrinted(InvoiceLineFeatureDao.on(database.dataSource()));
        }
    }

    private static void assertFiguresThatAreNotPrinted(InvoiceLineFeatureDao dao) {
        Set<String> invoiceProducts = new HashSet<>();
        Set<String> customerMonths = new HashSet<>();
        List<InvoiceLineFeatures> ofOneCustomer = new ArrayList<>();
        dao.stream().forEach(line -> {
            invoiceProducts.add(line.invoiceNo() + " " + line.stockCode());
            if (!line.guest()) {
                customerMonths.add(line.customerId() + " " + YearMonth.from(line.invoicedAt()));
            }
            if (Objects.equals(line.customerId(), 14646L)) {
                ofOneCustomer.add(line);
            }
        });
        Map<YearMonth, BigDecimal> spent = ofOneCustomer.stream()
                .collect(Collectors.toMap(
                        line -> YearMonth.from(line.invoicedAt()), InvoiceLineFeatures::lineTotal, BigDecimal::add));

        assertThat(dao.count() - invoiceProducts.size()).isEqualTo(10_684);
        assertThat(customerMonths).hasSize(13_675);
        assertThat(ofOneCustomer).hasSize(2_085);
        assertThat(spent.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo("279489.02");
        assertThat(spent.get(YearMonth.of(2011, 9))).isEqualByComparingTo("26750.70");
        assertThat(spent.get(YearMonth.of(2011, 10))).isEqualByComparingTo("39995.95");
        assertThat(spent.get(YearMonth.of(2011, 11))).isEqualByComparingTo("25375.41");
    }

    private Outcome runInSmallHeap(Path file, String url) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx96m",
                        "-classpath",
                        System.getProperty("java.class.path"),
                        RetailCommand.class.getName(),
                        file.toString(),
                        "--url",
                        url)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(child.waitFor(15, TimeUnit.MINUTES))
                    .as("the sample ends")
                    .isTrue();
            return new Outcome(child.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            child.destroyForcibly();
        }
    }
}
