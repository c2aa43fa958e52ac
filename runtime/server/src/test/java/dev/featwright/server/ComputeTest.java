package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComputeTest {

    @Test
    void needsNoDatabaseAndNamesWhatIsWrongWithARow() {
        try (Shop shop = new Shop()) {
            shop.fail();
            Client client = shop.serve(
                    ServedSet.of(OrderFeatureSet.on(shop.pool())), ServedSet.of(ClickFeatureSet.on(shop.pool())));
            String path = "/v1/sets/Order/compute";

            assertThat(client.post(path, Order.event(7, 3)).ok())
                    .isEqualTo("{\"order_id\":7,\"total\":7.5,\"per_hundred\":33}");
            assertThat(client.post("/v1/sets/Click/compute", "{\"page\":\"/\"}").ok())
                    .isEqualTo("{\"page\":\"/\"}");
            client.post(path, Order.event(7, 0)).isError(422, "bad_row", "per_hundred", "/ by zero");
            client.post(path, "{\"order_id\":7,\"quantity\":1.5}").isError(422, "bad_row", "quantity", "1.5");
            client.post(path, "{\"order_id\":7,\"price\":1}").isError(422, "bad_row", "quantity", "NULL");
            client.post(path, "{\"order_id\":7,\"order_id\":8}").isError(422, "bad_row", "two keys");
            client.post(path, "{\"order_id\":7,\"quantity\":1,\"price\":1e999999999}")
                    .isError(422, "bad_row", "price");
            client.post(path, "{\"order_id\":7,\"quantity\":1,\"price\":\"" + "9".repeat(900_000) + "\"}")
                    .isError(422, "bad_row", "price");
            client.post("/v1/sets/Order/events", Order.event(7, 3))
                    .isError(404, "no_route", "Order, Click", "with ingestion");
            client.get("/v1/sets/Click/features").isError(404, "no_route", "openapi.json");
        }
    }

    @Test
    void aSlowFeatureHoldsUpNoOtherRequestAndIsNotCalledForThoseThatHaveGivenUp() throws InterruptedException {
        CompletableFuture<Long> price = new CompletableFuture<>();
        AtomicInteger calls = new AtomicInteger();
        try (Shop shop = new Shop()) {
            ServedSet quotes = ServedSet.of(QuoteFeatureSet.on(shop.pool(), () -> {
                calls.incrementAndGet();
                return price.join();
            }));
            Client patient = shop.serve(quotes, shop.orders());
            Client hasty = shop.serve(Serving.of(quotes).timeout(Duration.ofMillis(200)));

            List<CompletableFuture<Reply>> waiting = askForQuotes(patient);
            Shop.await(() -> calls.get() == Computations.THREADS);
            patient.post("/v1/sets/Order/events", Order.event(7, 4)).ok();
            patient.post("/v1/sets/Order/compute", Order.event(7, 4)).ok();
            assertThat(patient.post("/v1/lookup", "{\"Order\":[{\"order_id\":7}]}")
                            .ok())
                    .contains("\"total\":10");
            askForQuotes(hasty)
                    .forEach(reply -> assertThat(reply.join().status()).isIn(408, 503));
            price.complete(5L);

            waiting.forEach(reply -> assertThat(reply.join().ok()).isEqualTo("{\"id\":1,\"price\":5}"));
            Shop.await(() -> hasty.get("/metrics").body().contains("featwright_http_body_bytes 0.0"));
            assertThat(calls.get()).isLessThanOrEqualTo(waiting.size() + Computations.THREADS);
        } finally {
            price.complete(0L);
        }
    }

    private static List<CompletableFuture<Reply>> askForQuotes(Client client) {
        return Stream.generate(() -> client.postLater("/v1/sets/Quote/compute", "{\"id\":1}"))
                .limit(3L * Computations.THREADS)
                .toList();
    }

    @Test
    void readsARowAsItReadsAnEvent() {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(ServedSet.of(SampleFeatureSet.on(shop.pool()))
                    .ingesting()
                    .json(rows -> rows.zone(ZoneId.of("Europe/Paris"))));
            String row = "{\"id\":1,\"moment\":\"2024-05-01 12:00:00\"}";
            client.post("/v1/sets/Sample/events", row).ok();

            assertThat(client.post("/v1/sets/Sample/compute", row).ok())
                    .contains("\"moment\":\"2024-05-01T10:00:00Z\"", "\"note\":null")
                    .isEqualTo(client.get("/v1/sets/Sample/features?id=1").ok());
        }
    }
}
