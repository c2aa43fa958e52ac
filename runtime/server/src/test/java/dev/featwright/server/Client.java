package dev.featwright.server;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Calls a server that the test has started. */
record Client(URI server, HttpClient http, List<String> headers) {

    private static final HttpClient PLAIN =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    static Client of(URI server) {
        return new Client(server, PLAIN, List.of());
    }

    Client with(String header, String value) {
        return new Client(
                server,
                http,
                Stream.concat(headers.stream(), Stream.of(header, value)).toList());
    }

    Reply get(String path) {
        return getLater(path).join();
    }

    Reply post(String path, String json) {
        return postLater(path, json).join();
    }

    CompletableFuture<Reply> getLater(String path) {
        return send(request(path));
    }

    CompletableFuture<Reply> postLater(String path, String json) {
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(server + path)).timeout(Duration.ofMinutes(1));
        return headers.isEmpty() ? request : request.headers(headers.toArray(String[]::new));
    }

    CompletableFuture<Reply> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(Reply::new);
    }

    Socket connect() throws IOException {
        Socket socket = new Socket(server.getHost(), server.getPort());
        socket.setSoTimeout(60_000);
        return socket;
    }

    /** Sends what no HTTP client would, and gives all that comes until the server closes. */
    String raw(String request) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** The value of one line of the metrics, or 0. */
    double metric(String nameAndLabels) {
        return get("/metrics")
                .ok()
                .lines()
                .filter(line -> line.startsWith(nameAndLabels + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(nameAndLabels.length())))
                .sum();
    }
}
