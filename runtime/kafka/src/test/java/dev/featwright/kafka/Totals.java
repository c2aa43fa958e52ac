package dev.featwright.kafka;

import static dev.featwright.kafka.Topic.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.TransferException;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table of deposits in a database of its own. */
final class Totals implements AutoCloseable {

    private final TestDatabase database = Servers.require(Engine.SQLITE).createDatabase();

    final Pipeline<Deposit, DepositFeatures, DepositFeatureDao> pipeline = DepositFeatureSet.on(database.dataSource());

    String url() {
        return database.url();
    }

    Ingestion ingestion() {
        return Ingestion.into(pipeline).batchTime(Duration.ofMillis(10));
    }

    Flow start(EventSource source) {
        return ingestion().start(source);
    }

    Map<String, Long> byAccount() {
        try (Stream<DepositFeatures> rows = pipeline.dao().stream()) {
            return rows.collect(Collectors.toMap(DepositFeatures::account, DepositFeatures::total));
        }
    }

    void await(Flow flow, Map<String, Long> expected) {
        soon().until(() -> !flow.isRunning() || byAccount().equals(expected));
        assertThat(flow.isRunning()).as("running: %s", flow.trouble()).isTrue();
    }

    /** Runs a flow until the table holds these totals, which its last commit must not change. */
    void take(EventSource source, Map<String, Long> expected) {
        try (Flow flow = start(source)) {
            await(flow, expected);
        }
        assertThat(byAccount()).isEqualTo(expected);
    }

    static String endOf(Flow flow) {
        soon().until(() -> !flow.isRunning());
        Throwable failure = catchThrowable(flow::await);
        assertThat(failure).isInstanceOf(TransferException.class);
        return failure.getMessage();
    }

    @Override
    public void close() {
        database.close();
    }
}
