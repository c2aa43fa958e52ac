package dev.featwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a command returned and printed. */
record Outcome(int exitCode, String out, String err) {

    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    static Outcome of(Object... arguments) {
        return in(Map.of(), arguments);
    }

    static Outcome in(Map<String, String> environment, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.create()
                .environment(environment)
                .execute(
                        new PrintWriter(out),
                        new PrintWriter(err),
                        Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Outcome(exitCode, out.toString(), err.toString());
    }

    /** The output of a command that must have succeeded. */
    String done() {
        assertThat(exitCode).as(out + err).isZero();
        return out;
    }

    String failed() {
        return complaint(1);
    }

    String misused() {
        return complaint(2);
    }

    JsonNode json() {
        assertThat(out).as(err).hasLineCount(1);
        return parse(out);
    }

    /** The lines of a long-running command that tell of one kind of event. */
    List<JsonNode> events(String kind) {
        return out.lines()
                .map(Outcome::parse)
                .filter(line -> line.path("event").asText().equals(kind))
                .toList();
    }

    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String complaint(int expected) {
        assertThat(exitCode).as(out + err).isEqualTo(expected);
        assertThat(out).isEmpty();
        assertThat(err).doesNotContain("unexpected").doesNotContainPattern("\\n\\s+at ");
        return err;
    }
}
