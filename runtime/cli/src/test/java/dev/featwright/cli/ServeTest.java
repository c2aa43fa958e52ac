package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledOnOs(OS.LINUX)
@Timeout(600)
class ServeTest {

    private static final String TOKEN = "a-token-of-some-length";

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL"})
    void itServesSeveralSetsAndOnlyTheNamedOneTakesEvents(Engine engine) throws Exception {
        try (TestDatabase database = Shop.database(engine)) {
            Shop shop = new Shop(folder, database.url());
            shop.call("run", "Order", "--from", shop.file("orders.csv", Shop.ORDERS))
                    .done();

            try (Child child = Child.of(
                    folder,
                    Map.of("FEATWRIGHT_URL", shop.url(), "FEATWRIGHT_TOKEN", TOKEN),
                    "serve",
                    "Order",
                    "Stock",
                    "--ingest",
                    "Stock",
                    "--port",
                    0,
                    "--max-body-bytes",
                    100,
                    "--max-connections",
                    50,
                    "--other-keys",
                    "pity,cite",
                    "--to",
                    "stock.csv",
                    "--json")) {
                URI server = addressOf(child);
                String oslo = "{\"id\": 1, \"city\": \"Oslo\"}";

                assertThat(get(server, "Order/features?order_id=1").body()).contains("gift");
                assertThat(post(server, "Stock/events", "{\"id\": 1, \"ctiy\": \"Oslo\"}")
                                .get()
                                .body())
                        .contains("may be misspelt");
                assertThat(post(server, "Stock/events", "{\"id\": 1, \"cite\": \"Oslo\"}")
                                .get()
                                .statusCode())
                        .isEqualTo(200);
                assertThat(post(server, "Stock/events", oslo).get().statusCode())
                        .isEqualTo(200);
                assertThat(get(server, "Stock/features?id=1").body()).contains("Oslo");
                assertThat(post(server, "Order/events", oslo).get().statusCode())
                        .isEqualTo(404);
                assertThat(post(server, "Stock/events", oslo + " ".repeat(100))
                                .get()
                                .statusCode())
                        .isEqualTo(413);
                assertThat(http.send(
                                        HttpRequest.newBuilder(server.resolve("/metrics"))
                                                .build(),
                                        BodyHandlers.ofString())
                                .statusCode())
                        .isEqualTo(401);

                Outcome outcome = child.terminate();
                assertThat(outcome.events("stopped")).hasSize(1);
                assertThat(outcome.err()).isEmpty();
            }
            assertThat(folder.resolve("stock.csv")).content().contains("1,\"Oslo\"");
        }
    }

    @Test
    void sigtermClosesThePortAndAnswersTheRequestAtHand() throws Exception {
        Shop shop = new Shop(folder);
        List<String> command = Child.java(
                "-Dstall.at=2",
                "serve",
                "Stalling",
                "--ingest",
                "Stalling",
                "--url",
                shop.url(),
                "--port",
                "0",
                "--timeout",
                "5m",
                "--stop-timeout",
                "5m",
                "--json");

        try (Child child = Child.start(folder, command)) {
            URI server = addressOf(child);
            CompletableFuture<HttpResponse<String>> answer =
                    post(server, "Stalling/events", "{\"id\": 2, \"amount\": 4}");
            child.await(() -> Files.exists(folder.resolve("stalled")));
            child.signal("TERM");
            child.await(() -> !listens(server));
            Files.createFile(folder.resolve("go"));

            assertThat(answer.get().statusCode()).isEqualTo(200);
            assertThat(child.outcome().events("stopped")).hasSize(1);
        }
        assertThat(shop.column("SELECT doubled FROM stalling_features")).containsExactly("8");
    }

    @Test
    void aServerThatOutlastsTheStopTimeoutEndsAllTheSame() throws Exception {
        Shop shop = new Shop(folder);
        List<String> command = Child.java(
                "-Dstall.at=2",
                "serve",
                "Stalling",
                "--ingest",
                "Stalling",
                "--url",
                shop.url(),
                "--port",
                "0",
                "--timeout",
                "1h",
                "--stop-timeout",
                "100ms",
                "--json");

        try (Child child = Child.start(folder, command)) {
            CompletableFuture<Boolean> failed = post(addressOf(child), "Stalling/events", "{\"id\": 2, \"amount\": 4}")
                    .handle((answer, failure) -> failure != null || answer.statusCode() != 200);
            child.await(() -> Files.exists(folder.resolve("stalled")));

            assertThat(child.terminate().out()).containsIgnoringCase("stopped");
            assertThat(failed.get()).isTrue();
        }
        assertThat(shop.column("SELECT id FROM stalling_features")).isEmpty();
    }

    @Test
    void whatCannotBeServedEndsTheCommand() throws Exception {
        Shop shop = new Shop(folder);
        assertThat(shop.call("serve", "Stock", "--port", 0).failed()).contains("no SQLite file");

        shop.createRawOrders();
        assertThat(shop.call("serve", "Stock", "--port", 0, "--host", "0.0.0.0").misused())
                .contains("FEATWRIGHT_TOKEN");
        assertThat(Outcome.in(Map.of("FEATWRIGHT_TOKEN", "hunter2"), "serve", "Stock", "--port", 0, "--url", shop.url())
                        .misused())
                .contains("FEATWRIGHT_TOKEN")
                .doesNotContain("hunter2");
        assertThat(shop.call("serve", "Stock", "--port", 0, "--tls-key", "key.pem")
                        .misused())
                .contains("--tls-cert");
        assertThat(shop.call("serve", "Sale", "--ingest", "Sale", "--port", 0).err())
                .contains("fact set cannot take events");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(shop.call("serve", "Stock", "--port", taken.getLocalPort())
                            .failed())
                    .contains("Could not listen");
        }
    }

    private static URI addressOf(Child child) throws Exception {
        child.await(() -> child.out().endsWith("}\n"));
        return URI.create(Outcome.parse(child.out().lines().findFirst().orElseThrow())
                .get("uri")
                .asText());
    }

    private static boolean listens(URI server) throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            return socket.isConnected();
        } catch (SocketException refused) {
            return false;
        }
    }

    private HttpResponse<String> get(URI server, String path) throws Exception {
        return http.send(request(server, path).build(), BodyHandlers.ofString());
    }

    private CompletableFuture<HttpResponse<String>> post(URI server, String path, String json) {
        return http.sendAsync(
                request(server, path)
                        .header("Content-Type", "application/json")
                        .POST(BodyPublishers.ofString(json))
                        .build(),
                BodyHandlers.ofString());
    }

    private static HttpRequest.Builder request(URI server, String path) {
        return HttpRequest.newBuilder(server.resolve("/v1/sets/" + path)).header("Authorization", "Bearer " + TOKEN);
    }
}
