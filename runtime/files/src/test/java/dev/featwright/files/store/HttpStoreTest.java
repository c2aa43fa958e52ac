package dev.featwright.files.store;

import static dev.featwright.files.store.ScriptedServer.STALL;
import static dev.featwright.files.store.ScriptedServer.answer;
import static dev.featwright.files.store.ScriptedServer.head;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.files.Csv;
import dev.featwright.files.internal.store.Location;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Servers that are odd or broken. The source contract has one that behaves. */
class HttpStoreTest {

    private static final String ROWS = "v\n1\n2\n";
    private static final String CHUNKED = head(200, "Transfer-Encoding: chunked");
    private static final String NOON = "Fri, 01 Mar 2024 12:00:00 GMT";

    private final List<Duration> pauses = new ArrayList<>();
    private final HttpStore store = new HttpStore(pauses::add);

    @AutoClose
    final Stores.Registration forHttp = Stores.register("http://", store);

    @AutoClose
    final Stores.Registration forHttps = Stores.register("https://", store);

    @Test
    void aBusyServerIsLeftAloneAsLongAsItAsksUpToTheTimeout() throws IOException {
        try (var busy = new ScriptedServer(answer(429, "", "Retry-After: 30"), answer(503, ""), answer(200, ROWS));
                var away = new ScriptedServer(answer(503, "", "Retry-After: 3600"))) {
            assertThat(read(busy.url("/a"))).isEqualTo(ROWS);
            assertThatIOException().isThrownBy(() -> read(away.url("/a"))).withMessageContaining("HTTP 503");

            assertThat(pauses).containsExactly(Duration.ofSeconds(30), Duration.ofSeconds(1));
            assertThat(busy.requests).allMatch(it -> it.contains("Accept-Encoding: identity"));
        }
    }

    @Test
    void chunksAreReadOnlyIfTheLastOneArrives() throws IOException {
        try (var whole = new ScriptedServer(CHUNKED + "4\r\nv\n1\n\r\n2\r\n2\n\r\n0\r\n\r\n");
                var cut = new ScriptedServer(CHUNKED + "4\r\nv\n1\n\r\n")) {
            assertThat(read(whole.url("/a"))).isEqualTo(ROWS);
            assertThat(Csv.file(whole.url("/a")).parts().get(0).size()).isEmpty();
            assertThatIOException().isThrownBy(() -> read(cut.url("/a"))).withMessageContaining("cut off");
        }
    }

    @Test
    void aBodyThatOnlyTheConnectionEndsIsRefused() throws IOException {
        try (var server = new ScriptedServer(head(200) + ROWS)) {
            assertThatIOException().isThrownBy(() -> read(server.url("/a"))).withMessageContaining("Content-Length");
        }
    }

    @Test
    void aPartOfTheFileIsNotTakenForAllOfIt() throws IOException {
        try (var server = new ScriptedServer(answer(206, "v\n1\n", "Content-Range: bytes 0-3/6"))) {
            assertThatIOException().isThrownBy(() -> read(server.url("/a"))).withMessageContaining("HTTP 206");
        }
    }

    @Test
    void aBodyThatStallsTimesOut() throws IOException {
        try (var server = new ScriptedServer(answer(200, ROWS), head(200, "Content-Length: 6") + "v\n" + STALL)) {
            Store hasty = store.timeout(Duration.ofMillis(300));

            assertThatIOException()
                    .isThrownBy(() ->
                            hasty.local(store.stat(URI.create(server.url("/a"))).orElseThrow()))
                    .withMessageContaining("timed out");
        }
    }

    @Test
    void onlyAFailureThatMayPassIsTriedAgain() throws IOException {
        try (var busy = new ScriptedServer(answer(503, ""), answer(200, ROWS));
                var closed = new ScriptedServer(answer(403, ""))) {
            assertThat(read(busy.url("/a"))).isEqualTo(ROWS);
            assertThatThrownBy(Csv.file(closed.url("/a.csv?token=s3cr3t"))::parts)
                    .hasMessageStartingWith("Cannot read " + closed.url("/a.csv") + ": access is denied (HTTP 403)");
            assertThat(closed.requests).singleElement().asString().startsWith("GET /a.csv?token=s3cr3t ");
        }
    }

    @Test
    void aFileThatIsWrittenToDuringTheDownloadIsNoticed() throws IOException {
        String before = answer(200, ROWS, "ETag: \"1\"");
        try (var server = new ScriptedServer(before, before, answer(200, ROWS, "ETag: \"2\""))) {
            assertThatIOException().isThrownBy(() -> read(server.url("/a?t=1"))).withMessageContaining("changed");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/a                           | ETag: \"1\"             | true",
                "/a                           | Last-Modified: " + NOON + " | true",
                "/a                           | ETag: W/\"1\"           | false",
                "/a                           | Server: plain           | false",
                "/a?shop=1                    | ETag: \"1\"             | false",
                "/a?shop=1&sig=x              | ETag: \"1\"             | false",
                "/a?X-Amz-Signature=x&other=y | ETag: \"1\"             | true",
                "/a?sv=2024&sig=x             | ETag: \"1\"             | true"
            })
    void aFileHasAVersionOnlyIfItsHeadersAndNameProveIt(String path, String header, boolean proven) throws IOException {
        try (var server = new ScriptedServer(answer(200, ROWS, header))) {
            assertThat(version(server.url(path)).isPresent()).isEqualTo(proven);
        }
    }

    @Test
    void aTimeCountsOnlyWhenItHasSettled() throws IOException {
        String fresh = answer(200, ROWS, "Last-Modified: " + NOON, "Date: " + NOON);
        String settled = answer(200, ROWS, "Last-Modified: " + NOON, "Date: " + NOON.replace(":00 ", ":02 "));
        try (var file = new ScriptedServer(fresh, settled);
                var page = new ScriptedServer(fresh)) {
            assertThat(version(file.url("/a"))).isPresent();
            assertThat(version(page.url("/a"))).isEmpty();
            assertThat(pauses).containsExactly(Duration.ofSeconds(2), Duration.ofSeconds(2));
        }
    }

    @Test
    void credentialsFollowNoRedirectToAnotherServer() throws IOException {
        try (var other = new ScriptedServer(answer(200, ROWS));
                var own = new ScriptedServer(
                        answer(302, "", "Location: b"), answer(307, "", "Location: " + other.url("/c")))) {
            Store keyed = store.header("X-Api-Key", "s3cr3t");

            assertThat(keyed.stat(URI.create(own.url("/a").replace("//", "//me:p%2Fw@"))))
                    .isPresent();

            assertThat(own.requests)
                    .hasSize(2)
                    .allMatch(it -> it.contains("X-Api-Key: s3cr3t") && it.contains("Basic bWU6cC93"));
            assertThat(other.requests).singleElement().asString().doesNotContain("s3cr3t", "Basic");
        }
    }

    @Test
    void aRedirectNeitherLoopsNorLeavesTheWeb(@TempDir Path folder) throws IOException {
        try (var loop = new ScriptedServer(answer(302, "", "Location: /a"));
                var local = new ScriptedServer(answer(302, "", "Location: " + folder.toUri()))) {
            assertThatIOException().isThrownBy(() -> read(loop.url("/a"))).withMessageContaining("more than 10 times");
            assertThatIOException().isThrownBy(() -> read(local.url("/a"))).withMessageContaining("to file:");
        }
    }

    @Test
    void aUrlIsEscapedOnce() throws IOException {
        try (var server = new ScriptedServer(answer(200, ROWS))) {
            read(server.url("/a b/c%20d/100%/ü.csv?q=x y%2B#top"));

            assertThat(server.requests.get(0)).startsWith("GET /a%20b/c%20d/100%25/%C3%BC.csv?q=x%20y%2B ");
        }
    }

    @Test
    void aHeaderCannotAddAnother() {
        assertThatThrownBy(() -> new HttpStore().header("X-Api-Key", "s3cr3t\r\nHost: x"))
                .hasMessageContaining("one line")
                .hasMessageNotContaining("s3cr3t");
    }

    @Test
    void httpsChecksTheCertificateAndIsNeverLeft(@TempDir Path folder) throws Exception {
        SSLContext tls = selfSigned(folder.resolve("keys.p12"));
        SSLSocketFactory usual = HttpsURLConnection.getDefaultSSLSocketFactory();
        try (var plain = new ScriptedServer(answer(200, ROWS));
                var secure = new ScriptedServer(tls.getServerSocketFactory(), answer(200, ROWS));
                var leaving = new ScriptedServer(
                        tls.getServerSocketFactory(), answer(302, "", "Location: " + plain.url("/a")))) {
            String url = secure.url("/a").replace("http:", "https:");
            assertThatIOException().isThrownBy(() -> read(url)).withMessageContaining("certification path");

            HttpsURLConnection.setDefaultSSLSocketFactory(tls.getSocketFactory());
            assertThat(read(url)).isEqualTo(ROWS);
            assertThatIOException()
                    .isThrownBy(() -> read(leaving.url("/a").replace("http:", "https:")))
                    .withMessageContaining("from https: to http:");
            assertThat(plain.requests).isEmpty();
        } finally {
            HttpsURLConnection.setDefaultSSLSocketFactory(usual);
        }
    }

    private static SSLContext selfSigned(Path file) throws Exception {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Process process = new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-storepass",
                        "password",
                        "-keystore",
                        file.toString())
                .start();
        assertThat(process.waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(file.toFile(), "password".toCharArray());
        KeyManagerFactory own = KeyManagerFactory.getInstance("PKIX");
        own.init(keys, "password".toCharArray());
        TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
        trusted.init(keys);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
        return tls;
    }

    private static Optional<String> version(String url) {
        return Csv.file(url).parts().get(0).version();
    }

    private static String read(String url) throws IOException {
        Location file = Location.of(url);
        try (Store.Local copy = file.store().local(file.store().stat(file.uri()).orElseThrow())) {
            return Files.readString(copy.path());
        }
    }
}
