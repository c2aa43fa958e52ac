package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadRequestsTest {

    private static final String EVENTS = "/v1/sets/Order/events";
    private static final String POST =
            "POST " + EVENTS + " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n";
    private static Shop shop;
    private static Client client;

    @BeforeAll
    static void start() {
        shop = new Shop();
        client = shop.serve(Serving.of(
                        shop.orders(),
                        ServedSet.of(ProductFeatureSet.on(shop.pool())).ingesting())
                .maxBodyBytes(100_000)
                .maxKeys(3)
                .timeout(Duration.ofMinutes(1)));
    }

    @AfterAll
    static void stop() {
        shop.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                       | order_id is missing
            ?order_id=seven          | seven
            ?order_id=1.5            | long
            ?order_id=               | long
            ?order_id=1&order_id=2   | given twice
            ?order_id=1;x=2          | long
            ?order_id=1&as_of=2024   | no column of the key
            ?order_id=9223372036854775808 | long
            """)
    void badKeysInAQuery(String query, String words) {
        client.get("/v1/sets/Order/features" + query).isError(400, "malformed", words, "A key has order_id.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lookup             | ``                                       | The body is empty
            lookup             | []                                       | an object with an array of keys
            lookup             | {"Oder":[]}                              | none of the sets with keys: Order, Product
            lookup             | {"Order":[],"Order":[]}                  | given twice
            lookup             | {"Order":{"order_id":1}}                 | an array of keys at line 1, character 10
            lookup             | {"Order":[1]}                            | a key, as an object
            lookup             | {"Order":[{"order_id":null}]}            | must be a string
            lookup             | {"Order":[{"order_id":[1]}]}             | must be a string
            lookup             | {"Order":[{"order_id":1},{}]}            | Key 2 of Order: order_id is missing
            lookup             | {"Product":[{"shop":"\\ud800","sku":""}]} | surrogate
            lookup             | {"Order":[]} {}                          | the end of the body
            sets/Order/compute | [{}]                                     | a row, as one JSON object
            sets/Order/compute | {order_id:1}                             | not JSON
            sets/Order/events  | [{},7]                                   | an event, as a JSON object
            sets/Order/events  | [{}                                      | ends inside
            sets/Order/events  | [] []                                    | the end of the body
            """)
    void badBodies(String path, String body, String words) {
        client.post("/v1/" + path, body).isError(400, "malformed", words);
    }

    @Test
    void eachLimitTakesItsSizeAndNoMore() {
        String keys = "{\"Product\":[{\"shop\":1,\"sku\":2}],\"Order\":[{\"order_id\":1},{\"order_id\":2}MORE]}";
        IntFunction<String> nested = depth -> "{\"order_id\":1,\"quantity\":1,\"price\":1,\"x\":"
                + "[".repeat(depth - 1) + "]".repeat(depth - 1) + "}";

        client.post("/v1/lookup", keys.replace("MORE", "")).ok();
        client.post("/v1/lookup", keys.replace("MORE", ",{\"order_id\":3}")).isError(413, "too_large", "3 keys");
        client.post(EVENTS, "[]" + " ".repeat(99_998)).ok();
        client.post(EVENTS, "[]" + " ".repeat(99_999)).isError(413, "too_large", "100,000 bytes");
        client.post(EVENTS, nested.apply(100)).ok();
        client.post(EVENTS, nested.apply(101)).isError(413, "too_large", "100 levels");
        client.post(EVENTS, "{}".repeat(10_001)).isError(413, "too_large", "10,000 events");
        client.post(EVENTS, "{\"price\":" + "1".repeat(1_001) + "}").isError(413, "too_large", "1,000 digits");
        client.post("/v1/lookup", "{\"Order\":[{\"order_id\":\"" + "1".repeat(1_001) + "\"}]}")
                .isError(400, "malformed", "1,000 characters");
    }

    @Test
    void aClientThatIsStillSendingHearsThatItsBodyIsTooLarge() throws IOException {
        byte[] large = new byte[8_000_000];
        HttpRequest.Builder request = client.request(EVENTS).header("Content-Type", "application/json");

        client.send(request.POST(HttpRequest.BodyPublishers.ofByteArray(large)))
                .join()
                .isError(413, "too_large", "bytes");
        client.send(request.POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large))))
                .join()
                .isError(413, "too_large", "bytes");
        assertThat(client.raw(POST + "Expect: 100-continue\r\nContent-Length: 99999999999\r\n\r\n"))
                .startsWith("HTTP/1.1 413");
        client.send(request.expectContinue(true).POST(HttpRequest.BodyPublishers.ofString("[]")))
                .join()
                .ok();
    }

    @Test
    void wrongPathsMethodsAndTypes() {
        HttpRequest.Builder post = client.request(EVENTS).POST(HttpRequest.BodyPublishers.ofString("[]"));

        client.get("/v1/sets/Oder/features?order_id=1").isError(404, "no_route", "The sets are Order, Product");
        client.get(EVENTS).isError(405, "wrong_method", "POST");
        assertThat(client.post("/health", "{}").header("allow")).isEqualTo("GET, HEAD");
        assertThat(client.send(client.request("/health").method("HEAD", HttpRequest.BodyPublishers.noBody()))
                        .join()
                        .ok())
                .isEmpty();
        client.send(post).join().isError(415, "wrong_media_type", "application/json");
        for (String type :
                List.of("text/plain", "application/x-www-form-urlencoded", "application/json; charset=latin1")) {
            client.send(post.setHeader("Content-Type", type))
                    .join()
                    .isError(415, "wrong_media_type", "application/json");
        }
        client.send(post.setHeader("Content-Type", "application/x-ndjson; charset=UTF-8"))
                .join()
                .ok();
        client.send(post.copy().header("Content-Encoding", "gzip"))
                .join()
                .isError(415, "wrong_media_type", "Content-Encoding");
        client.send(post.POST(HttpRequest.BodyPublishers.ofString("{\"é\":1}", StandardCharsets.ISO_8859_1)))
                .join()
                .isError(400, "malformed", "UTF-8");
    }

    @Test
    void whatIsNotHttp() throws IOException {
        assertThat(client.raw("GET /" + "a".repeat(9_000) + " HTTP/1.1\r\n\r\n"))
                .contains(" 414 ", "uri_too_long", "8,192 bytes");
        assertThat(client.raw("GET / HTTP/1.1\r\nX: " + "a".repeat(9_000) + "\r\n\r\n"))
                .contains(" 431 ", "headers_too_large");
        assertThat(client.raw("hello\r\n\r\n")).contains(" 400 ", "not valid HTTP");
        assertThat(client.raw(POST + "Content-Length: many\r\n\r\n")).contains(" 400 ", "not valid HTTP");
        assertThat(client.raw("GET /v1/sets/Order/features?order_id=%zz HTTP/1.0\r\n\r\n"))
                .contains(" 400 ", "%25");
    }

    @Test
    void aBodyThatDoesNotComeIsGivenUp() throws IOException {
        Client hasty = shop.serve(
                Serving.of(ServedSet.of(OrderFeatureSet.on(shop.pool()))).timeout(Duration.ofMillis(100)));

        assertThat(hasty.raw(POST.replace("events", "compute") + "Content-Length: 9\r\n\r\n{"))
                .contains(" 408 ", "slow_body", "100 ms");
    }

    @Test
    void bodiesTogetherHaveALimitWhichClientsThatLeaveGiveBack() throws Exception {
        Client roomy = shop.serve(Serving.of(ServedSet.of(OrderFeatureSet.on(shop.pool())))
                .maxBodyBytes(16_000_000)
                .timeout(Duration.ofMinutes(2)));
        String lookup = "{}" + " ".repeat(100_000);
        List<Socket> senders = new ArrayList<>();
        while (senders.size() < 4) {
            Socket sender = roomy.connect();
            senders.add(sender);
            sender.getOutputStream()
                    .write((POST.replace("events", "compute") + "Content-Length: 16000000\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            sender.getOutputStream().write(new byte[15_999_999]);
        }
        Shop.await(() -> roomy.metric("featwright_http_body_bytes") == 4 * 15_999_999);

        roomy.post("/v1/lookup", lookup).isError(503, "busy", "Too many large requests");
        for (Socket sender : senders) {
            sender.close();
        }

        Shop.await(() -> roomy.metric("featwright_http_body_bytes") == 0);
        roomy.post("/v1/lookup", lookup).ok();
    }

    @Test
    void requestsThatAreSentAheadAreAnsweredInOrder() throws IOException {
        String event = Order.event(77, 1);
        String find = "GET /v1/sets/Order/features?order_id=77 HTTP/1.1\r\n\r\n";

        String answers = client.raw(
                find + POST + "Content-Length: " + event.length() + "\r\n\r\n" + event + find.replace("1.1", "1.0"));

        assertThat(answers).containsSubsequence("no_row", "\"accepted\":1", "\"order_id\":77");
    }

    @Test
    void noDamagedBodyMakesTheServerFail() {
        Random random = new Random(1);
        Map<String, String> bodies = new TreeMap<>(Map.of(
                "/v1/lookup",
                "{\"Order\":[{\"order_id\":1}],\"Product\":[{\"shop\":\"n\",\"sku\":\"a\"}]}",
                "/v1/sets/Order/compute",
                Order.event(1, 1),
                EVENTS,
                "[" + Order.event(1, 1) + "]"));
        List<String> pieces = List.of(
                "", "{", "}", "[", "]", "\"", ",", ":", "null", "-", "e9", "\\", "\\u0000", "\0", "é", "/*", "NaN");
        Set<Integer> statuses = new HashSet<>();
        bodies.forEach((path, whole) -> {
            for (int trial = 0; trial < 200; trial++) {
                int at = random.nextInt(whole.length());
                String body = whole.substring(0, at)
                        + pieces.get(random.nextInt(pieces.size()))
                        + whole.substring(at + random.nextInt(2));
                Reply reply = client.post(path, body);
                assertThat(reply.status()).as("%s: %s", body, reply.body()).isIn(200, 400, 422);
                assertThat(reply.json()).isNotEmpty();
                statuses.add(reply.status());
            }
        });
        assertThat(statuses).hasSize(3);
    }
}
