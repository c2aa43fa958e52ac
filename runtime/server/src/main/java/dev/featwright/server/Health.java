package dev.featwright.server;

import dev.featwright.streams.TargetLag;
import io.vertx.core.Future;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Says whether the server can do its work, and to those who are trusted, why not. */
record Health(List<OpenSet> sets, Gate gate) {

    private static final Future<Answer> UP = Future.succeededFuture(Answer.json(200, status("up")));

    /** A target that works is served within seconds of a commit. */
    private static final Duration USUAL_LAG = Duration.ofMinutes(1);

    /** Fails only for what a restart may mend. */
    Future<Answer> live() {
        for (OpenSet set : sets) {
            if (set.intake().filter(Intake::hasEnded).isPresent()) {
                return Future.succeededFuture(Answer.json(503, status("down")));
            }
        }
        return UP;
    }

    /** Reads each table as a look-up would. A target that lags is no reason to take the server out of service. */
    Future<Answer> ready(HttpServerRequest request) {
        List<Future<Optional<String>>> troubles =
                sets.stream().map(Health::troubleOf).toList();
        return Future.all(troubles).map(known -> {
            JsonObject causes = new JsonObject();
            for (int at = 0; at < sets.size(); at++) {
                String name = sets.get(at).name();
                troubles.get(at).result().ifPresent(cause -> causes.put(name, cause));
            }
            JsonObject lagging = new JsonObject();
            for (OpenSet set : sets) {
                set.intake()
                        .map(Intake::targetLag)
                        .flatMap(Health::describe)
                        .ifPresent(lag -> lagging.put(set.name(), lag));
            }
            JsonObject body = status(!causes.isEmpty() ? "down" : lagging.isEmpty() ? "up" : "lagging");
            if (!causes.isEmpty() && gate.trusts(request)) {
                body.put("causes", causes);
            }
            if (!lagging.isEmpty() && gate.trusts(request)) {
                body.put("lagging", lagging);
            }
            return Answer.json(causes.isEmpty() ? 200 : 503, body);
        });
    }

    private static Future<Optional<String>> troubleOf(OpenSet set) {
        Optional<String> ofFlow = set.intake().flatMap(Intake::trouble);
        if (ofFlow.isPresent() || set.table().isEmpty()) {
            return Future.succeededFuture(ofFlow);
        }
        return set.table()
                .get()
                .probe()
                .map(Optional.<String>empty())
                .otherwise(failure -> Optional.of(String.valueOf(failure.getMessage())));
    }

    private static Optional<String> describe(TargetLag lag) {
        if (lag.failures().isEmpty() && lag.time().compareTo(USUAL_LAG) < 0) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder("Its targets are " + lag.time().toSeconds() + " s behind.");
        lag.failures()
                .forEach((target, cause) ->
                        text.append(' ').append(target).append(": ").append(cause));
        return Optional.of(text.toString());
    }

    private static JsonObject status(String status) {
        return JsonObject.of("status", status);
    }
}
