package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.redis.Redis;
import dev.featwright.redis.RedisReader;
import dev.featwright.redis.RedisTarget;
import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.files.Format;
import dev.featwright.samples.benchmarks.shape.Trip;
import dev.featwright.samples.benchmarks.shape.TripFeatureSet;
import dev.featwright.samples.benchmarks.shape.TripFeatures;
import dev.featwright.server.FeatureServer;
import dev.featwright.server.ServedSet;
import dev.featwright.server.Serving;
import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Redis, and each path of the HTTP server. */
record OnlineTasks(Site site) {

    private static final int EVENTS_A_REQUEST = 10_000;
    private static final String TRIP = "\"trip_id\":";

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    void redis() throws Exception {
        List<Long> keys = site.sample().stream().map(Trip::tripId).toList();
        try (LocalRedis redis = LocalRedis.standalone();
                RedisTarget target = Redis.target(redis.url());
                RedisReader<TripFeatures, Long> reader = Redis.reader(redis.url(), TripFeatureSet.DEFINITION)) {
            Pipeline<?, ?, ?> trips = TripFeatureSet.on(site.pool()).to(target);
            site.time(
                    "Redis",
                    "`publish`",
                    site.rows(),
                    () -> trips.publish().get(0).written());
            site.time(
                    "Redis",
                    "`find`, 100 calls",
                    keys.size(),
                    () -> keys.stream()
                            .filter(key -> reader.find(key).isPresent())
                            .count());
            trips.forgetTarget(target.name());
        }
    }

    void http() throws Exception {
        List<Trip> sample = site.sample();
        List<String> events = Files.readAllLines(Format.JSON.in(site.folder()));
        try (FeatureServer server = Serving.of(
                        ServedSet.of(TripFeatureSet.on(site.pool())),
                        ServedSet.of(TripFeatureSet.on(site.pool()).into("posted_trips"))
                                .named("posted")
                                .ingesting(),
                        ServedSet.of(RiderTotalFeatureSet.on(site.pool()).into("posted_totals"))
                                .ingesting())
                .port(0)
                .start()) {
            URI root = server.uri().resolve("/v1/");
            site.time(
                    "HTTP",
                    "look-up, 100 requests",
                    sample.size(),
                    () -> sample.stream()
                            .mapToLong(trip -> trips(send(HttpRequest.newBuilder(
                                    root.resolve("sets/Trip/features?trip_id=" + trip.tripId())))))
                            .sum());
            String keys = sample.stream()
                    .map(trip -> "{" + TRIP + trip.tripId() + "}")
                    .collect(Collectors.joining(",", "{\"Trip\":[", "]}"));
            site.time("HTTP", "look-up of 100 keys", sample.size(), () -> trips(post(root.resolve("lookup"), keys)));
            site.time(
                    "HTTP",
                    "compute, 100 requests",
                    sample.size(),
                    () -> events.stream()
                            .limit(sample.size())
                            .mapToLong(event -> trips(post(root.resolve("sets/Trip/compute"), event)))
                            .sum());
            site.time("HTTP", "events", site.rows(), () -> postAll(root.resolve("sets/posted/events"), events));
            site.time(
                    "HTTP",
                    "events into totals",
                    site.rows(),
                    () -> postAll(root.resolve("sets/RiderTotal/events"), events));
        }
    }

    /** Gives how many were accepted. */
    private static long postAll(URI path, List<String> events) {
        long accepted = 0;
        for (int first = 0; first < events.size(); first += EVENTS_A_REQUEST) {
            String body = String.join("\n", events.subList(first, Math.min(first + EVENTS_A_REQUEST, events.size())));
            accepted += Long.parseLong(post(path, body).replaceAll("\\D", ""));
        }
        return accepted;
    }

    private static long trips(String answer) {
        return Pattern.compile(TRIP).matcher(answer).results().count();
    }

    private static String post(URI path, String body) {
        return send(HttpRequest.newBuilder(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private static String send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> answer = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
            if (answer.statusCode() != 200) {
                throw new IllegalStateException("The server answered " + answer.body());
            }
            return answer.body();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
