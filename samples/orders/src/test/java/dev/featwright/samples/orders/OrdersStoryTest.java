package dev.featwright.samples.orders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class OrdersStoryTest {

    @Test
    void printsEachReportAndTheTable() throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();

        OrdersStory.tell(new PrintStream(printed, true, UTF_8));

        assertThat(printed.toString(UTF_8).replaceAll(" in [\\d,]+ ms", "")).isEqualToNormalizingNewlines("""
                1. Four orders arrive. The first run creates the table.

                   order_features on SQLite: 4 fetched, 4 inserted, 0 updated
                     created the table

                   order_id  net_revenue  discount_rate  free_shipping  slow_fulfillment
                          1          128              0              0                 0
                          2          225            0.1              1                 0
                          3           81         0.0625              0                 0
                          4          280     0.09677419              1                 1

                2. Three more arrive. The second run fetches only those.

                   order_features on SQLite: 3 fetched, 3 inserted, 0 updated

                3. One more arrives. Each stage also works alone: fetch, compute, upsert.

                   Order[orderId=8, customerId=106, grossAmount=275.0, discountAmount=20.0, shippingFee=0.0, orderToShipDays=6]

                   OrderFeatures[orderId=8, netRevenue=255.0, discountRate=0.07272727272727272, freeShipping=true, slowFulfillment=true]

                   order_features on SQLite: 1 fetched, 1 inserted, 0 updated

                4. The record gains a feature, highValueOrder. plan() says what the next run would do.

                   order_features on SQLite: 8 stored, 8 of them stale; 8 to compute, 0 of them new
                     1. Add the column high_value_order.
                     2. Stored rows are out of date for high_value_order.
                     3. Compute every source row, as every stored row is stale.
                     4. Insert the rows that are new, and update those that differ.
                   DDL:
                     ALTER TABLE "order_features" ADD COLUMN "high_value_order" INTEGER;
                   Preview:
                     OrderV2Features[orderId=1, netRevenue=128.0, discountRate=0.0, freeShipping=false, slowFulfillment=false, highValueOrder=false]
                     OrderV2Features[orderId=2, netRevenue=225.0, discountRate=0.1, freeShipping=true, slowFulfillment=false, highValueOrder=true]
                     OrderV2Features[orderId=3, netRevenue=81.0, discountRate=0.0625, freeShipping=false, slowFulfillment=false, highValueOrder=false]
                     OrderV2Features[orderId=4, netRevenue=280.0, discountRate=0.0967741935483871, freeShipping=true, slowFulfillment=true, highValueOrder=true]
                     OrderV2Features[orderId=5, netRevenue=50.0, discountRate=0.0, freeShipping=false, slowFulfillment=false, highValueOrder=false]

                5. That run adds the column and fills it for the stored orders.

                   order_features on SQLite: 8 fetched, 0 inserted, 8 updated
                     added columns: high_value_order
                     changed features: high_value_order

                   order_id  net_revenue  discount_rate  free_shipping  slow_fulfillment  high_value_order
                          1          128              0              0                 0                 0
                          2          225            0.1              1                 0                 1
                          3           81         0.0625              0                 0                 0
                          4          280     0.09677419              1                 1                 1
                          5           50              0              0                 0                 0
                          6          460     0.11538462              1                 1                 1
                          7          157         0.0625              0                 0                 0
                          8          255     0.07272727              1                 1                 1
                """);
    }
}
