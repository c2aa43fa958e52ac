package dev.featwright.samples.shop;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A made-up year of orders. Customers come, order at their own pace, and some leave. */
final class PastOrders {

    static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    static final LocalDate LAST_DAY = LocalDate.of(2024, 12, 31);

    private static final int CUSTOMERS = 300;

    private PastOrders() {}

    /** The same each time. */
    static List<Order> all() {
        Random random = new Random(1);
        List<Order> orders = new ArrayList<>();
        for (long customer = 1; customer <= CUSTOMERS; customer++) {
            LocalDate day = FIRST_DAY.plusDays(random.nextInt(180));
            LocalDate leaves = day.plusDays(random.nextInt(30, 600));
            int longestGap = random.nextInt(10, 70);
            while (day.isBefore(leaves) && !day.isAfter(LAST_DAY)) {
                BigDecimal price = BigDecimal.valueOf(random.nextInt(199, 5000), 2);
                orders.add(new Order(orders.size() + 1L, customer, day, random.nextInt(1, 5), price));
                day = day.plusDays(random.nextInt(1, longestGap));
            }
        }
        return orders;
    }

    static void writeTo(Path csv) throws IOException {
        List<String> lines = new ArrayList<>(List.of("order_id,customer_id,placed_on,quantity,price"));
        for (Order order : all()) {
            lines.add(order.orderId() + "," + order.customerId() + "," + order.placedOn() + "," + order.quantity() + ","
                    + order.price());
        }
        Files.write(csv, lines);
    }
}
