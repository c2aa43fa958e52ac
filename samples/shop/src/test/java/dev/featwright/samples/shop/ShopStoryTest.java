package dev.featwright.samples.shop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.testservers.LocalRedis;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the story prints and writes, against plain sums over the made-up orders. */
class ShopStoryTest {

    private final List<Order> orders = PastOrders.all();

    @TempDir
    Path folder;

    @Test
    void theTrainingSetHasEachKnownCustomersQuarterBeforeAndAfter() throws Exception {
        tell(Optional.empty());
        List<String[]> rows = Files.readAllLines(folder.resolve("churn.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();

        assertThat(rows.stream().map(row -> row[0] + " " + row[1]))
                .containsExactlyElementsOf(Stream.of(4, 7, 10)
                        .map(month -> LocalDate.of(2024, month, 1))
                        .flatMap(cutoff -> orders.stream()
                                .filter(order -> order.placedOn().isBefore(cutoff))
                                .map(order -> order.customerId() + " " + cutoff))
                        .distinct()
                        .toList());
        for (String[] row : rows) {
            long customer = Long.parseLong(row[0]);
            LocalDate cutoff = LocalDate.parse(row[1]);
            List<Order> before = ordersOf(customer, cutoff.minusMonths(3), cutoff);

            assertThat(row[2].isEmpty() ? 0 : Double.parseDouble(row[2]))
                    .isCloseTo(spent(before).doubleValue(), within(1e-6));
            assertThat(Double.parseDouble(row[3])).isEqualTo(activeMonths(before));
            assertThat(Double.parseDouble(row[4]))
                    .isEqualTo(activeMonths(ordersOf(customer, cutoff, cutoff.plusMonths(3))));
        }
        assertThat(rows.stream().map(row -> Double.parseDouble(row[4]))).contains(0.0, 3.0);
    }

    @Test
    void aLiveOrderCountsOnceAndStaysOutOfTheLastQuarter() throws Exception {
        LocalDate newYear = PastOrders.LAST_DAY.plusDays(1);
        List<Order> past = ordersOf(7, PastOrders.FIRST_DAY, newYear);

        String story = tell(Optional.empty());

        assertThat(after("before:", story)).contains("\"orders\":" + past.size() + ",");
        assertThat(after("repeated:", story)).startsWith("200");
        assertThat(after("broken:", story)).startsWith("422").contains("price");
        assertThat(after("after:", story))
                .contains("\"orders\":" + (past.size() + 1) + ",", "2025-01-02")
                .contains(spent(past)
                        .add(BigDecimal.valueOf(21))
                        .stripTrailingZeros()
                        .toPlainString());
        assertThat(Double.parseDouble(after(Churn.SPENT + " =", story)))
                .isCloseTo(spent(ordersOf(7, newYear.minusMonths(3), newYear)).doubleValue(), within(1e-6));
    }

    @Test
    void redisHasTheSameRow() throws Exception {
        assumeTrue(LocalRedis.isInstalled(), LocalRedis.HOW_TO_GET);
        try (LocalRedis redis = LocalRedis.standalone()) {
            String story = tell(Optional.of(redis.url()));

            assertThat(after("Redis:", story)).contains("2025-01-02").isEqualTo(after("database:", story));
        }
    }

    private String tell(Optional<String> redis) throws Exception {
        ByteArrayOutputStream story = new ByteArrayOutputStream();
        ShopStory.tell(folder, redis, new PrintStream(story, true, UTF_8));
        return story.toString(UTF_8);
    }

    private static String after(String label, String story) {
        return story.lines()
                .map(String::strip)
                .filter(line -> line.startsWith(label))
                .map(line -> line.substring(label.length()).strip())
                .findFirst()
                .orElseThrow();
    }

    private List<Order> ordersOf(long customer, LocalDate from, LocalDate until) {
        return orders.stream()
                .filter(order -> order.customerId() == customer)
                .filter(order ->
                        !order.placedOn().isBefore(from) && order.placedOn().isBefore(until))
                .toList();
    }

    private static BigDecimal spent(List<Order> orders) {
        return orders.stream().map(Order::total).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static double activeMonths(List<Order> orders) {
        return (double) orders.stream()
                .map(order -> order.placedOn().getMonth())
                .distinct()
                .count();
    }
}
