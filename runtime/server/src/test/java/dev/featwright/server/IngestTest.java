package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.streams.Ingestion;
import dev.featwright.testservers.Engine;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IngestTest {

    private static final String EVENTS = "/v1/sets/Order/events";

    @ParameterizedTest
    @MethodSource("dev.featwright.server.Shop#engines")
    void eachSenderReadsItsOwnWritesAndARepeatCountsOnce(Engine engine) throws Exception {
        ExecutorService senders = Executors.newFixedThreadPool(6);
        try (Shop shop = new Shop(engine)) {
            Client client = shop.serve(
                    Serving.of(ServedSet.of(PaymentFeatureSet.on(shop.pool())).ingesting())
                            .timeout(Duration.ofMinutes(1)));
            List<CompletableFuture<Void>> done = IntStream.range(0, 6)
                    .mapToObj(customer -> CompletableFuture.runAsync(
                            () -> {
                                for (int sent = 2; sent < 14; sent++) {
                                    String payment = "{\"payment_id\":" + (100 * customer + sent / 2)
                                            + ",\"customer_id\":" + customer + ",\"cents\":1}";
                                    client.post("/v1/sets/Payment/events", payment)
                                            .ok();
                                    assertThat(client.get("/v1/sets/Payment/features?customer_id=" + customer)
                                                    .ok())
                                            .endsWith("\"total_cents\":" + sent / 2 + "}");
                                }
                            },
                            senders))
                    .toList();

            done.forEach(CompletableFuture::join);

            assertThat(PaymentFeatureDao.on(shop.outside()).stream().map(PaymentFeatures::totalCents))
                    .hasSize(6)
                    .containsOnly(6L);
        } finally {
            senders.shutdownNow();
        }
    }

    @Test
    void answersOnlyAfterTheCommit() throws Exception {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(Serving.of(shop.orders()).timeout(Duration.ofMinutes(1)));
            shop.stall();

            CompletableFuture<Reply> reply = client.postLater(EVENTS, Order.event(1, 1));
            shop.awaitStalled(1);

            assertThatThrownBy(() -> reply.get(300, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
            shop.recover();
            assertThat(reply.join().ok()).isEqualTo("{\"accepted\":1,\"rejected\":[]}");
            assertThat(OrderFeatureDao.on(shop.outside()).find(1)).isPresent();
        }
    }

    @Test
    void badEventsAreNamedAndKeptAsTheyWereSent() {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(shop.orders());
            String bad = "{ \"order_id\": 2,  \"quantity\": \"zwölf 😀\", \"price\": 1.10 }";

            Reply some = client.post(EVENTS, "[" + Order.event(1, 1) + ", " + bad + "," + Order.event(3, 1) + "]");
            Reply all = client.post(EVENTS, Order.event(4, 0));

            assertThat(some.status()).isEqualTo(207);
            assertThat(some.body())
                    .startsWith("{\"accepted\":2,\"rejected\":[{\"index\":1,\"cause\":")
                    .contains("quantity");
            assertThat(all.status()).isEqualTo(422);
            assertThat(all.body()).startsWith("{\"accepted\":0,").contains("by zero");
            List<String> kept = new ArrayList<>();
            Ingestion.into(OrderFeatureSet.on(shop.outside()))
                    .drain(event -> kept.add(new String(event.json(), StandardCharsets.UTF_8)));
            assertThat(kept).containsExactly(bad, Order.event(4, 0));
            assertThat(client.metric("featwright_ingest_events_total{result=\"accepted\",set=\"Order\"}"))
                    .isEqualTo(2);
            assertThat(client.metric("featwright_ingest_events_total{result=\"rejected\",set=\"Order\"}"))
                    .isEqualTo(2);
        }
    }

    @Test
    void takesNothingOfABodyThatIsCutOff() throws IOException {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(shop.orders());

            client.post(EVENTS, Order.event(1, 1) + "\n{\"order_id\":")
                    .isError(400, "malformed", "Line 2", "ends inside");
            try (Socket socket = client.connect()) {
                socket.getOutputStream()
                        .write(("POST " + EVENTS
                                        + " HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 999\r\n\r\n"
                                        + Order.event(2, 1))
                                .getBytes(StandardCharsets.UTF_8));
                socket.shutdownOutput();
                socket.getInputStream().readAllBytes();
            }
            client.post(EVENTS, Order.event(3, 1)).ok();

            assertThat(OrderFeatureDao.on(shop.outside()).stream().map(OrderFeatures::orderId))
                    .containsExactly(3L);
        }
    }

    @Test
    void saysSoWhileTheDatabaseIsDownAndGoesOnAfterwards() throws Exception {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(shop.orders());
            shop.fail();

            List<Reply> replies = List.of(
                    client.post(EVENTS, Order.event(1, 1)),
                    client.get("/v1/sets/Order/features?order_id=1"),
                    client.get("/health"));

            replies.get(0).isError(503, "unavailable", "send these events again", "Could not connect");
            replies.get(1).isError(503, "unavailable", "Could not connect");
            assertThat(replies).allSatisfy(reply -> {
                assertThat(reply.status()).isEqualTo(503);
                assertThat(reply.body()).contains("password=***").doesNotContain("hunter2");
            });
            assertThat(client.metric("featwright_ingest_up{set=\"Order\"}")).isZero();
            client.get("/health/live").ok();
            shop.recover();
            Shop.await(() -> client.get("/health").status() == 200);
            client.post(EVENTS, Order.event(1, 1)).ok();
            assertThat(client.metric("featwright_ingest_up{set=\"Order\"}")).isOne();
        }
    }

    @Test
    void aFlowThatHasEndedFailsLivenessButNotLookups() throws Exception {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(shop.orders()
                    .ingesting(options -> options.listener(batch -> {
                        throw new IllegalStateException("the listener broke");
                    })));
            client.post(EVENTS, Order.event(1, 1)).ok();

            Shop.await(() -> client.get("/health/live").status() == 503);

            client.post(EVENTS, Order.event(2, 1)).isError(503, "unavailable", "the listener broke");
            assertThat(client.get("/health").body())
                    .isEqualTo("{\"status\":\"down\",\"causes\":{\"Order\":\"the listener broke\"}}");
            client.get("/v1/sets/Order/features?order_id=1").ok();
        }
    }
}
