package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.featwright.testservers.Chromium;
import io.vertx.core.Vertx;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real Chromium shows a page from another port, which calls the server in each way that a page can. */
class BrowserTest {

    private static final String PAGE = """
            <!doctype html>
            <script>
            const events = "SERVER/v1/sets/Order/events", row = "SERVER/v1/sets/Order/features?order_id=1";
            const body = 'EVENT';
            Promise.allSettled([
              fetch(events, {method: "POST", body, mode: "no-cors"}),
              fetch(events, {method: "POST", body, headers: {"Content-Type": "application/json"}}),
              fetch(row),
              fetch(row + "0", {mode: "no-cors"}),
              Object.assign(new Image(), {src: row + "1"}).decode()]);
            </script>
            """;

    @Test
    void aPageCanNeitherWriteNorRead(@TempDir Path profile) throws Exception {
        Chromium chromium = Chromium.find().orElseGet(() -> abort(Chromium.HOW_TO_GET));
        Vertx site = Vertx.vertx();
        try (Shop shop = new Shop()) {
            Client client = shop.serve(shop.orders());
            String page = PAGE.replace("SERVER", client.server().toString()).replace("EVENT", Order.event(1, 1));
            int port = site.createHttpServer()
                    .requestHandler(request -> request.response()
                            .putHeader("content-type", "text/html")
                            .end(page))
                    .listen(0, "127.0.0.1")
                    .await()
                    .actualPort();
            List<String> command = new ArrayList<>(List.of(chromium.browser().toString()));
            command.addAll(chromium.arguments());
            command.addAll(List.of(
                    "--user-data-dir=" + profile,
                    "--virtual-time-budget=10000",
                    "--dump-dom",
                    "http://127.0.0.1:" + port));

            Process browser = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                assertThat(browser.waitFor(2, TimeUnit.MINUTES)).isTrue();
            } finally {
                browser.destroy();
            }

            String refused = "featwright_http_requests_seconds_count{route=\"%s\",set=\"Order\",status=\"403\"}";
            assertThat(client.metric(refused.formatted("events"))).isEqualTo(2);
            assertThat(client.metric(refused.formatted("features"))).isEqualTo(3);
            assertThat(OrderFeatureDao.on(shop.outside()).count()).isZero();
        } finally {
            site.close().await();
        }
    }
}
