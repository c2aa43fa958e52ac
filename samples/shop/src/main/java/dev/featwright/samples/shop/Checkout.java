package dev.featwright.samples.shop;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;

/** Another program of the shop, which knows the features only by HTTP. Each method gives the status and the body. */
final class Checkout {

    private final HttpClient http = HttpClient.newHttpClient();
    private final URI sets;

    Checkout(URI server) {
        this.sets = server.resolve("/v1/sets/");
    }

    String post(String path, String json) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(sets.resolve(path))
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(json)));
    }

    String get(String path) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(sets.resolve(path)));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> answer = http.send(request.build(), BodyHandlers.ofString());
        return answer.statusCode() + " " + answer.body();
    }
}
