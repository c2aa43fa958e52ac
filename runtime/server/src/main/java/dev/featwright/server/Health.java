package dev.featwright.server;

import io.vertx.core.Future;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Optional;

/** Says whether the server can do its work, and to those who are trusted, why not. */
record Health(List<OpenSet> sets, Gate gate) {

    private static final Future<Answer> UP = Future.succeededFuture(Answer.json(200, status(true)));

    /** Fails only for what a restart may mend. */
    Future<Answer> live() {
        for (OpenSet set : sets) {
            if (set.intake().filter(Intake::hasEnded).isPresent()) {
                return Future.succeededFuture(Answer.json(503, status(false)));
            }
        }
        return UP;
    }

    /** Reads each table as a look-up would. */
    Future<Answer> ready(HttpServerRequest request) {
        List<Future<Optional<String>>> troubles =
                sets.stream().map(Health::troubleOf).toList();
        return Future.all(troubles).map(known -> {
            JsonObject causes = new JsonObject();
            for (int at = 0; at < sets.size(); at++) {
                String name = sets.get(at).name();
                troubles.get(at).result().ifPresent(cause -> causes.put(name, cause));
            }
            JsonObject body = status(causes.isEmpty());
            return causes.isEmpty()
                    ? Answer.json(200, body)
                    : Answer.json(503, gate.trusts(request) ? body.put("causes", causes) : body);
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

    private static JsonObject status(boolean up) {
        return JsonObject.of("status", up ? "up" : "down");
    }
}
