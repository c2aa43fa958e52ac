package dev.featwright.server;

import dev.featwright.streams.Flow;
import dev.featwright.streams.Inbox;
import dev.featwright.streams.Ingestion;
import dev.featwright.streams.TargetLag;
import io.micrometer.core.instrument.Counter;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands one set's events to its flow, and answers after their commit. */
final class Intake {

    private static final Logger LOG = LoggerFactory.getLogger(FeatureServer.class);

    private final String set;
    private final Inbox inbox = new Inbox("HTTP");
    private final Flow flow;

    Intake(String set, Ingestion ingestion, Metrics metrics) {
        Counter accepted = metrics.events(set, "accepted");
        Counter rejected = metrics.events(set, "rejected");
        this.set = set;
        this.flow = ingestion
                .listener(batch -> {
                    accepted.increment(batch.events() - batch.rejected().size());
                    rejected.increment(batch.rejected().size());
                })
                .start(inbox);
        metrics.watch(
                "ingest.up", "Whether events are being taken", () -> trouble().isEmpty() ? 1 : 0, "set", set);
        metrics.watch(
                "targets.failing",
                "Targets whose last delivery failed",
                () -> targetLag().failures().size(),
                "set",
                set);
        metrics.watch(
                "targets.lag.seconds",
                "The age of the oldest commit that a target lacks",
                () -> targetLag().time().toMillis() / 1000.0,
                "set",
                set);
    }

    Future<Answer> take(List<byte[]> events) {
        try {
            return Future.fromCompletionStage(inbox.offer(events), Vertx.currentContext())
                    .transform((receipt, failure) -> failure == null
                            ? Future.succeededFuture(answer(receipt))
                            : Future.failedFuture(Problem.UNAVAILABLE.because(
                                    "The commit is not confirmed, so send these events again. "
                                            + (hasEnded() ? trouble().orElse("") : failure.getMessage()))));
        } catch (Inbox.Full e) {
            return Future.failedFuture(Problem.BUSY.because(String.valueOf(e.getMessage())));
        }
    }

    TargetLag targetLag() {
        return flow.targetLag();
    }

    boolean hasEnded() {
        return !flow.isRunning();
    }

    Optional<String> trouble() {
        return flow.trouble().map(cause -> String.valueOf(cause.getMessage()));
    }

    /** A flow that failed has logged it, and each sender has been told. */
    void stop(Duration patience) {
        try {
            flow.stop(patience);
        } catch (RuntimeException e) {
            LOG.debug("The flow of {} had failed", set, e);
        }
    }

    private static Answer answer(Inbox.Receipt receipt) {
        JsonArray rejected = new JsonArray();
        receipt.rejected().forEach(bad -> rejected.add(JsonObject.of("index", bad.index(), "cause", bad.cause())));
        int status = rejected.isEmpty() ? 200 : receipt.accepted() > 0 ? 207 : 422;
        return Answer.json(status, JsonObject.of("accepted", receipt.accepted(), "rejected", rejected));
    }
}
