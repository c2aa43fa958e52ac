package dev.featwright.server;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The server's paths. */
record Routes(Map<String, Route> byPath, Route nowhere) {

    static final String LOOKUP = "/v1/lookup";
    static final String HEALTH = "/health";
    static final String LIVE = "/health/live";
    static final String METRICS = "/metrics";
    static final String OPEN_API = "/openapi.json";

    static Routes of(List<OpenSet> sets, Serving settings, Deadline deadline, Gate gate, Metrics metrics) {
        Vertx vertx = deadline.vertx();
        Bodies bodies = new Bodies(vertx, settings.maxBodyBytes, deadline, metrics);
        Lookups lookups = new Lookups(sets, settings.maxKeys, bodies);
        Health health = new Health(sets, gate);
        Future<Answer> description = Future.succeededFuture(Answer.json(200, OpenApi.of(sets, settings)));
        Map<String, Route> routes = new HashMap<>();
        routes.put(LOOKUP, new Route("lookup", "", HttpMethod.POST, true, lookups::many));
        routes.put(HEALTH, new Route("health", "", HttpMethod.GET, false, health::ready));
        routes.put(LIVE, new Route("live", "", HttpMethod.GET, false, request -> health.live()));
        routes.put(
                METRICS,
                new Route(
                        "metrics", "", HttpMethod.GET, true, request -> vertx.executeBlocking(metrics::scrape, false)));
        routes.put(OPEN_API, new Route("openapi", "", HttpMethod.GET, true, request -> description));
        for (OpenSet set : sets) {
            Stream.Builder<Route> own = Stream.builder();
            set.table()
                    .ifPresent(table -> own.add(new Route(
                            "features", set.name(), HttpMethod.GET, true, request -> Lookups.one(table, request))));
            if (set.computes()) {
                own.add(new Route(
                        "compute", set.name(), HttpMethod.POST, true, new Computations(set, bodies, vertx)::answer));
            }
            set.intake()
                    .ifPresent(intake -> own.add(new Route(
                            "events",
                            set.name(),
                            HttpMethod.POST,
                            true,
                            request -> bodies.read(request, JsonBody::events).compose(intake::take))));
            own.build().forEach(route -> routes.put(set.path(route.name()), route));
        }
        String names = sets.stream().map(OpenSet::name).collect(Collectors.joining(", "));
        return new Routes(
                routes,
                Route.nowhere("The sets are " + names + ", and " + OPEN_API
                        + " lists their paths. Only a set that is served with ingestion takes events."));
    }

    Route at(@Nullable String path) {
        return byPath.getOrDefault(path, nowhere);
    }
}
