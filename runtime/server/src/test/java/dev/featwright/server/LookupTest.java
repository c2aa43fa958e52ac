package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.files.internal.json.JsonValues;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LookupTest {

    private static final String ENGINES = "dev.featwright.server.Shop#engines";
    private static final String ORDER = "/v1/sets/Order/features?order_id=";

    @ParameterizedTest
    @MethodSource(ENGINES)
    void findsOneKeyManyKeysAndSeveralSets(Engine engine) {
        try (Shop shop = new Shop(engine)) {
            Client client = shop.serve(
                    shop.orders(),
                    ServedSet.of(BalanceFeatureSet.on(shop.pool()))
                            .named("balances")
                            .ingesting());
            String account = "\"account\":\"00000000-0000-0000-0000-000000000007\"";
            client.post("/v1/sets/Order/events", Order.event(1, 4) + Order.event(2, 5))
                    .ok();
            client.post("/v1/sets/balances/events", """
                    [{ACCOUNT,"day":"2024-05-02","cents":20}, {ACCOUNT,"day":"2024-05-01","cents":10}]""".replace("ACCOUNT", account))
                    .ok();
            String first = "{\"order_id\":1,\"total\":10,\"per_hundred\":25}";
            String second = "{\"order_id\":2,\"total\":12.5,\"per_hundred\":20}";

            assertThat(client.get(ORDER + 1).ok()).isEqualTo(first);
            client.get(ORDER + 3).isError(404, "no_row", "Order");
            assertThat(client.post("/v1/lookup", """
                    {"balances":[{ACCOUNT}], "Order":[{"order_id":2},{"order_id":3},{"order_id":"1"},{"order_id":2}]}""".replace("ACCOUNT", account))
                            .ok())
                    .isEqualTo("{\"balances\":[{" + account + ",\"day\":\"2024-05-02\",\"cents\":20}],\"Order\":["
                            + second + ",null," + first + "," + second + "]}");
            assertThat(client.post("/v1/lookup", "{\"Order\":[]}").ok()).isEqualTo("{\"Order\":[]}");
            assertThat(client.get("/health").ok()).isEqualTo("{\"status\":\"up\"}");
        }
    }

    @ParameterizedTest
    @MethodSource(ENGINES)
    void textKeysAreExactAndStayText(Engine engine) throws IOException {
        List<String> skus = List.of(
                "a",
                "A",
                "á",
                "a ",
                "a/b",
                "a+b",
                "a b",
                "a;b=c&d",
                "%41",
                "..",
                "' OR 1=1 --",
                "\"\\",
                "😀",
                "\uFFFD",
                "");
        try (Shop shop = new Shop(engine)) {
            Client client =
                    shop.serve(ServedSet.of(ProductFeatureSet.on(shop.pool())).ingesting());
            JsonArray products = new JsonArray();
            skus.forEach(sku -> products.add(JsonObject.of("shop", "north", "sku", sku, "stock", products.size())));
            client.post("/v1/sets/Product/events", products.encode()).ok();
            String path = "/v1/sets/Product/features?shop=north&sku=";

            for (int at = 0; at < skus.size(); at++) {
                Reply found = client.get(path + URLEncoder.encode(skus.get(at), StandardCharsets.UTF_8));
                assertThat(new JsonObject(found.ok())).isEqualTo(products.getJsonObject(at));
            }
            assertThat(client.raw("GET " + path + "á HTTP/1.0\r\n\r\n")).endsWith("\"stock\":2}");
            client.get(path + "%FF").isError(400, "malformed", "UTF-8");
            client.get(path + "a%00").isError(404, "no_row", "Product");
            client.get(path + "a".repeat(300)).isError(404, "no_row", "Product");
        }
    }

    @ParameterizedTest
    @MethodSource(ENGINES)
    void givesAFactSetsLatestPeriod(Engine engine) throws SQLException {
        try (Shop shop = new Shop(engine)) {
            shop.execute("CREATE TABLE sales (customer_id BIGINT, sold_on DATE, items INTEGER)");
            shop.execute("INSERT INTO sales VALUES (7, '2024-01-05', 2), (7, '2024-02-05', 3), (7, '2024-03-05', 4)");
            Pipeline<?, ?, ?> sales = SaleFeatureSet.on(shop.pool()).completeThrough(LocalDate.of(2024, 3, 31));
            sales.run();
            Client client = shop.serve(ServedSet.of(sales));

            JsonObject row = new JsonObject(
                    client.get("/v1/sets/Sale/features?customer_id=7").ok());

            assertThat(row.fieldNames()).containsExactlyElementsOf(JsonValues.names(sales.definition()));
            assertThat(row.getMap().values()).containsExactly(7, "2024-03-01", 4.0, 9.0);
            client.post("/v1/sets/Sale/compute", "{}").isError(404, "no_route", "openapi.json");
        }
    }

    @Test
    void neverServesAFeatureThatLooksForward() throws SQLException {
        try (Shop shop = new Shop()) {
            shop.execute("CREATE TABLE visits (customer_id BIGINT, seen_on DATE, pages INTEGER)");
            shop.execute("INSERT INTO visits VALUES (7, '2024-01-05', 2), (7, '2024-02-05', 3)");
            Pipeline<?, ?, ?> visits = VisitFeatureSet.on(shop.pool());
            visits.run();
            Client client = shop.serve(ServedSet.of(visits));

            assertThat(JsonValues.names(visits.definition())).contains("SUM__PAGES__SUM_U__FORWARD__2");
            assertThat(client.get("/v1/sets/Visit/features?customer_id=7")
                            .json()
                            .getMap())
                    .isEqualTo(Map.of(
                            "customer_id",
                            7,
                            "seen_on",
                            "2024-02-01",
                            "SUM__PAGES",
                            3.0,
                            "SUM__PAGES__SUM_U__BACKWARD__2",
                            5.0));
            assertThat(client.get("/openapi.json").ok()).contains("BACKWARD").doesNotContain("FORWARD");
        }
    }

    @Test
    void requestsThatWaitShareAQueryAndEachGetsItsOwnRow() throws Exception {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(Serving.of(shop.orders()).timeout(Duration.ofMinutes(1)));
            client.post(
                            "/v1/sets/Order/events",
                            IntStream.rangeClosed(1, 40)
                                    .mapToObj(id -> Order.event(id, 1))
                                    .collect(Collectors.joining()))
                    .ok();
            shop.execute("UPDATE order_features SET per_hundred = 'many' WHERE order_id = 13");
            shop.stall();
            for (int reader = 1; reader <= KeyQueue.READERS; reader++) {
                CompletableFuture<Reply> unused = client.getLater(ORDER + 1);
                shop.awaitStalled(reader);
            }
            List<CompletableFuture<Reply>> replies = IntStream.range(0, 50)
                    .mapToObj(id -> client.getLater(ORDER + id))
                    .toList();
            Shop.await(() -> client.metric("featwright_lookup_waiting_keys{set=\"Order\"}") == 50);

            shop.recover();

            for (int id = 0; id < 50; id++) {
                Reply reply = replies.get(id).join();
                if (id == 13) {
                    reply.isError(500, "internal", "per_hundred", "many");
                } else if (id == 0 || id > 40) {
                    reply.isError(404, "no_row", "Order");
                } else {
                    assertThat(reply.ok()).startsWith("{\"order_id\":" + id + ",");
                }
            }
            assertThat(client.metric("featwright_lookup_reads_total{set=\"Order\"}"))
                    .isEqualTo(KeyQueue.READERS + 2);
        }
    }

    @Test
    void refusesKeysPastTheQueuesLimitAndRecovers() throws Exception {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(Serving.of(shop.orders()).maxKeys(10_000).timeout(Duration.ofMinutes(1)));
            String keys = "{\"Order\":[" + String.join(",", Collections.nCopies(10_000, "{\"order_id\":1}")) + "]}";
            shop.stall();
            List<CompletableFuture<Reply>> taken = Stream.generate(() -> client.postLater("/v1/lookup", keys))
                    .limit(KeyQueue.READERS + 5)
                    .toList();
            shop.awaitStalled(KeyQueue.READERS);
            Shop.await(() -> client.metric("featwright_lookup_waiting_keys{set=\"Order\"}") == 50_000);

            Reply refused = client.get(ORDER + 1);
            shop.recover();

            refused.isError(503, "busy", "Order");
            assertThat(refused.header("retry-after")).isEqualTo("1");
            assertThat(taken).allSatisfy(reply -> assertThat(reply.join().ok()).startsWith("{\"Order\":[null,"));
        }
    }

    @Test
    void answersInTimeWhileTheDatabaseHangs() {
        try (Shop shop = new Shop()) {
            Client client = shop.serve(Serving.of(shop.orders()).timeout(Duration.ofMillis(200)));
            shop.stall();

            client.get(ORDER + 1).isError(503, "unavailable", "200 ms");
            client.get("/health").isError(503, "unavailable", "200 ms");
            client.get("/health/live").ok();
        }
    }
}
