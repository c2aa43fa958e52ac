package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {

    private static final String TOKEN = "0123456789abcdef-test";
    private static final String ROW = "/v1/sets/Order/features?order_id=1";
    private static final String EVENTS = "/v1/sets/Order/events";

    private final Shop shop = new Shop();

    @AfterEach
    void stop() {
        shop.close();
    }

    @Test
    void listensOnLoopbackUnlessItHasAToken() {
        Serving serving = Serving.of(shop.orders());

        assertThat(shop.start(serving).uri()).hasHost("127.0.0.1");
        for (String host : List.of("0.0.0.0", "::")) {
            assertThatThrownBy(() -> shop.start(serving.host(host)))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("needs a token");
        }
        int port = shop.start(serving.host("0.0.0.0").token(TOKEN)).uri().getPort();
        Client.of(URI.create("http://127.0.0.1:" + port)).get(ROW).isError(401, "unauthorised", "token");
    }

    @Test
    void aTokenGuardsAllButHealth() throws IOException {
        Client stranger = shop.serve(Serving.of(shop.orders(), ServedSet.of(ProductFeatureSet.on(shop.pool())))
                .token(TOKEN));
        Client friend = stranger.with("Authorization", "bearer " + TOKEN);

        for (String path : List.of(ROW, "/metrics", "/openapi.json", "/v1/lookup", "/nothing")) {
            stranger.get(path).isError(401, "unauthorised", "Authorization: Bearer");
        }
        for (String wrong : List.of(
                TOKEN, "Bearer", "Basic " + TOKEN, "Bearer " + TOKEN + "x", "Bearer " + TOKEN.substring(0, 16))) {
            Reply reply = stranger.with("Authorization", wrong).post(EVENTS, Order.event(1, 1));
            reply.isError(401, "unauthorised", "not Bearer and this server's token");
            assertThat(reply.header("www-authenticate")).isEqualTo("Bearer");
        }
        friend.get(ROW).isError(404, "no_row", "Order");
        assertThat(stranger.raw("GET /metrics HTTP/1.0\r\nHost: features.example\r\nAuthorization: Bearer " + TOKEN
                        + "\r\n\r\n"))
                .contains(" 200 ");
        stranger.get("/health/live").ok();
        assertThat(stranger.get("/health").body()).isEqualTo("{\"status\":\"down\"}");
        assertThat(friend.get("/health").body()).contains("product_features does not exist");
    }

    @Test
    void withoutATokenWhatABrowserSendsForAPageIsRefused() throws IOException {
        Client client = shop.serve(shop.orders());

        client.with("Origin", "https://pages.example")
                .post(EVENTS, Order.event(1, 1))
                .isError(403, "forbidden", "web pages");
        client.with("Origin", "null").get("/health").isError(403, "forbidden", "web pages");
        client.with("Sec-Fetch-Site", "same-site").get(ROW).isError(403, "forbidden", "web pages");
        client.with("Sec-Fetch-Site", "none").get(ROW).isError(404, "no_row", "Order");
        for (String host :
                List.of("pages.example:8080", "localhost.pages.example", "127.0.0.1.pages.example", "0.0.0.0", "")) {
            assertThat(client.raw("GET /health HTTP/1.0\r\nHost: " + host + "\r\n\r\n"))
                    .contains(" 403 ", "only as localhost");
        }
        for (String host : List.of("LOCALHOST", "127.0.0.1:9", "[::1]:8080")) {
            assertThat(client.raw("GET /health HTTP/1.0\r\nHost: " + host + "\r\n\r\n"))
                    .contains(" 200 ", "nosniff", "no-store");
        }
    }

    @Test
    void speaksHttps(@TempDir Path folder) throws Exception {
        Path store = folder.resolve("store.p12");
        List<String> keytool = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(), "-keystore", store.toString()));
        keytool.addAll(List.of(
                "-genkeypair -keyalg EC -alias own -dname CN=own -ext san=ip:127.0.0.1 -storepass secret".split(" ")));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        char[] password = "secret".toCharArray();
        KeyStore keys = KeyStore.getInstance(store.toFile(), password);
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(keys);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        Path certificate = pem(folder, "CERTIFICATE", keys.getCertificate("own").getEncoded());
        Path key = pem(folder, "PRIVATE KEY", keys.getKey("own", password).getEncoded());
        Serving serving = Serving.of(shop.orders());

        URI uri = shop.start(serving.tls(certificate, key)).uri();

        assertThat(uri).hasScheme("https");
        new Client(uri, HttpClient.newBuilder().sslContext(tls).build(), List.of())
                .post(EVENTS, Order.event(1, 1))
                .ok();
        assertThatThrownBy(() -> shop.start(serving.tls(certificate, folder.resolve("lost.pem"))))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("lost.pem");
    }

    private static Path pem(Path folder, String kind, byte[] bytes) throws IOException {
        return Files.writeString(
                folder.resolve(kind),
                "-----BEGIN " + kind + "-----\n" + Base64.getMimeEncoder().encodeToString(bytes) + "\n-----END " + kind
                        + "-----\n");
    }
}
