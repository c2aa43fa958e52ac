package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.util.List;
import org.junit.jupiter.api.Timeout;

/** Passwords that come from the application's own SQL and exceptions. */
class PasswordsTest {

    @OnEveryDatabase(only = Engine.SQLITE)
    void aQuerysPasswordIsInNoReportOrPlan(Db db) {
        Pipeline<?, ?, ?> pipeline =
                Items.create(db, 2).from("SELECT * FROM raw_items WHERE label <> 'host=a password=hunter2'");

        List<String> planned = pipeline.plan().sql();
        List<String> executed = pipeline.run().sql();

        for (List<String> statements : List.of(planned, executed)) {
            assertThat(String.join("\n", statements))
                    .contains("host=a password=***")
                    .doesNotContain("hunter2");
        }
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void anExceptionsPasswordIsInNoErrorHistoryOrQuarantine(Db db) {
        Pipeline<?, ?, ?> pipeline = throwing(db, "No answer from https://me:hunter2@rates/eur");

        String error = failureOf(Stage.FETCH, pipeline::run).getMessage();
        String history = pipeline.history().get(0).failure().orElseThrow();
        pipeline.onBadRow(OnBadRow.QUARANTINE).run();

        assertThat(List.of(error, history, cause(pipeline)))
                .allSatisfy(text -> assertThat(text).contains("***@rates/eur").doesNotContain("hunter2"));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void anAddressIsNoPassword(Db db) {
        assertThat(failureOf(Stage.FETCH, throwing(db, "Unknown token = ann@example.com")::run))
                .hasMessageEndingWith("Unknown token = ann@example.com");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aLongCauseIsStoredInPart(Db db) {
        Pipeline<?, ?, ?> pipeline = throwing(db, "x".repeat(100_000));

        pipeline.onBadRow(OnBadRow.QUARANTINE).run();

        assertThat(cause(pipeline)).hasSize(2_003).endsWith("x...");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aLongMessageWithALoginDoesNotStallTheRun(Db db) {
        String body = "@rates sent " + "a/".repeat(500_000);

        String error = failureOf(Stage.FETCH, throwing(db, "https://me:hunter2" + body)::run)
                .getMessage();

        assertThat(error.replace(body, "@...")).endsWith(" ***@...");
    }

    private static Pipeline<?, ?, ?> throwing(Db db, String message) {
        return Items.create(db, 1).filter(item -> {
            throw new IllegalStateException(message);
        });
    }

    private static String cause(Pipeline<?, ?, ?> pipeline) {
        return pipeline.quarantine().toList().get(0).cause();
    }
}
