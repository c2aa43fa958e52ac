package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.files.Csv;
import dev.featwright.runtime.FeatwrightException;
import io.vertx.core.json.JsonObject;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifecycleTest {

    private final Shop shop = new Shop();

    @AfterEach
    void stop() {
        shop.close();
    }

    @Test
    void closeAnswersWhatHasBegunAndTakesNothingNew() throws Exception {
        FeatureServer server = shop.start(Serving.of(shop.orders()).timeout(Duration.ofMinutes(1)));
        Client client = Client.of(server.uri());
        try (Socket idle = client.connect()) {
            shop.stall();
            CompletableFuture<Reply> ingest = client.postLater("/v1/sets/Order/events", Order.event(1, 1));
            CompletableFuture<Reply> lookup = client.getLater("/v1/sets/Order/features?order_id=2");
            shop.awaitStalled(2);

            CompletableFuture<Void> closing = CompletableFuture.runAsync(server::close);

            assertThat(idle.getInputStream().read()).isEqualTo(-1);
            Shop.await(() -> catchThrowable(() -> client.connect().close()) instanceof ConnectException);
            assertThat(closing).isNotDone();
            shop.recover();
            ingest.join().ok();
            lookup.join().isError(404, "no_row", "Order");
            server.await();
            closing.join();
        }
        assertThat(OrderFeatureDao.on(shop.outside()).find(1)).isPresent();
    }

    @Test
    void aStartThatFailsAndAnInterruptedCloseLeaveNoThread() throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Serving serving = Serving.of(shop.orders());
        FeatureServer first = shop.start(serving);
        Client.of(first.uri()).get("/health").ok();
        int port = first.uri().getPort();

        assertThatThrownBy(serving.port(port)::start)
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("127.0.0.1:" + port);
        shop.fail();
        assertThatThrownBy(serving.port(0)::start).isInstanceOf(FeatwrightException.class);
        Thread.currentThread().interrupt();
        first.close();

        assertThat(Thread.interrupted()).isTrue();
        Shop.await(() -> Thread.getAllStackTraces().keySet().stream()
                .allMatch(thread -> thread.isDaemon() || before.contains(thread)));
    }

    @Test
    void aConnectionPastTheLimitIsToldSoAndAClosedOneMakesRoom() throws Exception {
        Client client = shop.serve(Serving.of(shop.orders()).maxConnections(2));
        String live = "GET /health/live HTTP/1.1\r\nHost: localhost\r\n\r\n";
        assertThat(client.metric("featwright_http_connections")).isOne();
        try (Socket second = client.connect()) {
            second.getOutputStream().write(live.getBytes(StandardCharsets.UTF_8));
            assertThat(second.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");

            assertThat(client.raw(live)).startsWith("HTTP/1.1 503").contains("\"busy\"", "2 connections");
            assertThat(client.raw("")).isEmpty();
            client.get("/health").ok();
        }

        Shop.await(() -> client.metric("featwright_http_connections") == 1);
        assertThat(client.raw(live.replace("Host", "Connection: close\r\nHost")))
                .startsWith("HTTP/1.1 200");
    }

    @Test
    void aTargetThatFailsShowsInTheHealthAndTheMetricsUntilItIsServed(@TempDir Path folder) throws Exception {
        Path obstacle = Files.createFile(folder.resolve("out"));
        Path copy = obstacle.resolve("orders.csv");
        Client client = shop.serve(ServedSet.of(OrderFeatureSet.on(shop.pool()).to(Csv.target(copy)))
                .ingesting());
        client.post("/v1/sets/Order/events", Order.event(1, 1)).ok();

        Shop.await(() -> client.metric("featwright_targets_failing{set=\"Order\"}") == 1
                && client.metric("featwright_targets_lag_seconds{set=\"Order\"}") > 0);
        JsonObject health = new JsonObject(client.get("/health").ok());
        assertThat(health.getString("status")).isEqualTo("lagging");
        assertThat(health.getJsonObject("lagging").getString("Order")).contains("s behind", "orders.csv");

        Files.delete(obstacle);
        Shop.await(() -> client.metric("featwright_targets_lag_seconds{set=\"Order\"}") == 0);
        assertThat(client.get("/health").ok()).isEqualTo("{\"status\":\"up\"}");
        assertThat(copy).content().contains("order_id");
    }

    @Test
    void refusesWrongSettings() {
        ServedSet orders = shop.orders();
        Serving serving = Serving.of(orders);

        assertThatThrownBy(() -> Serving.of(orders, orders)).hasMessageContaining("Two sets are served as Order");
        assertThatThrownBy(() -> Serving.of(orders.named("a/b"))).hasMessageContaining("named(...)");
        assertThatThrownBy(() -> Serving.of(List.of())).hasMessageContaining("at least one");
        assertThatThrownBy(() -> serving.token("hunter2"))
                .hasMessageContaining("16 to")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> serving.port(65_536)).hasMessageContaining("65535");
        assertThatThrownBy(() -> serving.maxConnections(0)).hasMessageContaining("1 or more");
        assertThatThrownBy(() -> serving.maxKeys(0)).hasMessageContaining("1 to 10,000");
        assertThatThrownBy(() -> serving.maxBodyBytes(16_000_001)).hasMessageContaining("16,000,000");
        assertThatThrownBy(() -> serving.timeout(Duration.ZERO)).hasMessageContaining("a millisecond");
    }

    @Test
    void refusesAPipelineOnAHandle() {
        try (Handle handle = Jdbi.open("jdbc:sqlite::memory:")) {
            assertThatThrownBy(() -> ServedSet.of(OrderFeatureSet.on(handle)))
                    .hasMessageContaining("Jdbi or a DataSource");
        }
    }

    @Test
    void metricsCountRequestsAndKeysAndHoldNoTextOfARequest() {
        Client client = shop.serve(shop.orders());
        client.post("/v1/sets/Order/events", Order.event(1, 1)).ok();
        client.get("/v1/sets/Order/features?order_id=1").ok();
        client.get("/v1/sets/Order/features?order_id=2").isError(404, "no_row", "Order");
        client.post("/v1/lookup", "{\"Order\":[{\"order_id\":1},{\"order_id\":2},{\"order_id\":3}]}")
                .ok();
        client.get("/private").isError(404, "no_route", "private");

        Reply metrics = client.get("/metrics");

        assertThat(metrics.header("content-type")).startsWith("text/plain; version=0.0.4");
        assertThat(metrics.ok())
                .contains(
                        "# TYPE featwright_http_requests_seconds histogram",
                        "featwright_http_requests_seconds_bucket{route=\"features\",set=\"Order\",status=\"200\",le=\"+Inf\"} 1",
                        "featwright_http_requests_seconds_count{route=\"none\",set=\"\",status=\"404\"} 1",
                        "featwright_lookup_keys_total{result=\"found\",set=\"Order\"} 2.0",
                        "featwright_lookup_keys_total{result=\"missing\",set=\"Order\"} 3.0",
                        "jvm_memory_used_bytes")
                .doesNotContain("private");
    }
}
