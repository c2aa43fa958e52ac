package dev.featwright.server;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.core.buffer.Buffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The server's figures, for Prometheus. No label holds text from a request. */
final class Metrics {

    static final String MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    private static final Duration[] BUCKETS = LongStream.of(
                    250, 500, 1_000, 2_500, 5_000, 10_000, 25_000, 50_000, 100_000, 250_000, 1_000_000, 5_000_000)
            .mapToObj(micros -> Duration.ofNanos(1_000 * micros))
            .toArray(Duration[]::new);

    private record Outcome(String route, String set, int status) {}

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Outcome, Timer> requests = new HashMap<>();

    Metrics() {
        new JvmMemoryMetrics().bindTo(registry);
    }

    /** Only the event loop may call it. */
    void answered(Route route, int status, long nanos) {
        requests.computeIfAbsent(new Outcome(route.name(), route.set(), status), this::timer)
                .record(nanos, TimeUnit.NANOSECONDS);
    }

    Counter keys(String set, String result) {
        return Counter.builder("featwright.lookup.keys")
                .description("Keys that were looked up")
                .tags("set", set, "result", result)
                .register(registry);
    }

    Counter reads(String set) {
        return Counter.builder("featwright.lookup.reads")
                .description("Reads of the table, each for one request or several")
                .tags("set", set)
                .register(registry);
    }

    Counter events(String set, String result) {
        return Counter.builder("featwright.ingest.events")
                .description("Events that were committed, to the table or as bad events")
                .tags("set", set, "result", result)
                .register(registry);
    }

    /** The value is read on a worker. */
    void watch(String name, String description, Supplier<Number> value, String... labels) {
        Gauge.builder("featwright." + name, value)
                .description(description)
                .tags(labels)
                .register(registry);
    }

    Answer scrape() {
        return new Answer(200, MEDIA_TYPE, Buffer.buffer(registry.scrape()), Map.of());
    }

    private Timer timer(Outcome outcome) {
        return Timer.builder("featwright.http.requests")
                .description("The time from a request's headers to its answer")
                .tags("route", outcome.route(), "set", outcome.set(), "status", String.valueOf(outcome.status()))
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}
