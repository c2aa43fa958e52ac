package dev.featwright.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.net.http.HttpResponse;

/** An answer, as a client sees it. */
record Reply(HttpResponse<String> response) {

    int status() {
        return response.statusCode();
    }

    String body() {
        return response.body();
    }

    JsonObject json() {
        return new JsonObject(body());
    }

    String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    /** The body, of an answer that must be 200. */
    String ok() {
        assertThat(status()).as(body()).isEqualTo(200);
        return body();
    }

    void isError(int status, String code, String... words) {
        assertThat(status()).as(body()).isEqualTo(status);
        assertThat(header("content-type")).isEqualTo("application/json");
        JsonObject error = json().getJsonObject("error");
        assertThat(error.getString("code")).isEqualTo(code);
        assertThat(error.getString("message")).contains(words);
    }
}
