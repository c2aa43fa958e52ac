package dev.featwright.samples.spring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged jar, in a JVM of its own. */
final class Instance implements AutoCloseable {

    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final Pattern STARTED = Pattern.compile("Tomcat started on port (\\d+) ");
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final Path log;
    private final Process process;

    Instance(Path log, List<String> settings) throws IOException {
        Stream<String> command = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-jar",
                "target/orders.jar",
                "--server.address=127.0.0.1",
                "--server.port=0");
        this.log = log;
        this.process = new ProcessBuilder(
                        Stream.concat(command, settings.stream()).toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    String featuresOf(long id) throws IOException, InterruptedException {
        return send(request("/orders/" + id + "/features")).body();
    }

    /** Gives the answer's status. */
    int place(String order) throws IOException, InterruptedException {
        return send(request("/orders")
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(order)))
                .statusCode();
    }

    String log() throws IOException {
        return Files.readString(log, ISO_8859_1);
    }

    private HttpRequest.Builder request(String path) {
        String port = await().pollDelay(Duration.ZERO)
                .atMost(PATIENCE)
                .until(this::port, Optional::isPresent)
                .orElseThrow();
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(PATIENCE);
    }

    private Optional<String> port() throws IOException {
        if (!process.isAlive()) {
            throw new IllegalStateException("The service has stopped:\n" + log());
        }
        return STARTED.matcher(log()).results().map(found -> found.group(1)).findFirst();
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
