package dev.featwright.kafka;

import static dev.featwright.kafka.ConsumerProcess.Moment.ANY;
import static dev.featwright.kafka.ConsumerProcess.Moment.COMMITTED;
import static dev.featwright.kafka.Topic.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.kafka.ConsumerProcess.Moment;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.RestartablePostgresql;
import dev.featwright.testservers.Servers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each process is killed at work: at one of the moments between two commits, or at a seeded random one. */
class KilledConsumerTest {

    private static final int KILLS = 30;
    private static final int WITH_SECOND_MEMBER = 10;
    private static final int WITH_RESTART = 20;
    private static final long SEED = Long.getLong("featwright.faults.seed", 1);

    private final Random random = new Random(SEED);
    private final Topic topic = Topic.create(4);
    private final Topic errors = Topic.create(2);

    @TempDir
    Path logs;

    @Test
    void thirtyKillsARebalanceAndARestartLeaveExactTotalsAndEachBadEventOnce() throws Exception {
        assumeTrue(Servers.selected().contains(Engine.POSTGRESQL), "PostgreSQL is not selected.");
        Optional<RestartablePostgresql> installed = RestartablePostgresql.start();
        assumeTrue(installed.isPresent(), Servers.howToGet(Engine.POSTGRESQL));
        try (RestartablePostgresql database = installed.get()) {
            Traffic traffic = new Traffic(topic, SEED);
            try (traffic) {
                for (int kill = 1; kill <= KILLS; kill++) {
                    runAndKill(kill, database);
                    if (kill == 1) {
                        new ClassArchive(logs).create();
                    }
                }
            }

            Pipeline<Deposit, DepositFeatures, DepositFeatureDao> table =
                    DepositFeatureSet.on(Jdbi.create(database.url()));
            try (ConsumerProcess last = start(database, "first", ANY)) {
                soon().until(() -> last.times(ANY) == 0
                        && Topic.offsetsOf(topic.name()).equals(topic.ends())
                        && table.status().quarantinedRows() == 0);
            }
            try (Stream<DepositFeatures> rows = table.dao().stream()) {
                assertThat(rows).containsExactlyInAnyOrderElementsOf(traffic.totals.values());
            }
            assertThat(errors.values()).isNotEmpty().containsExactlyInAnyOrderElementsOf(traffic.bad);
            long good = traffic.totals.values().stream()
                    .mapToLong(DepositFeatures::deposits)
                    .sum();
            System.out.println("After " + KILLS + " kills of seed " + SEED + ", the totals of " + good
                    + " events are exact, and " + traffic.bad.size() + " bad ones are in the error topic once");
        }
    }

    private void runAndKill(int kill, RestartablePostgresql database) throws IOException, InterruptedException {
        Moment moment = kill % 2 == 0
                ? ANY
                : List.of(COMMITTED, Moment.SENT, Moment.SENDING).get(kill % 3);
        try (ConsumerProcess consumer = start(database, "first", moment)) {
            consumer.await(moment == ANY ? COMMITTED : moment, 1);
            if (kill == WITH_SECOND_MEMBER) {
                try (ConsumerProcess second = start(database, "second", ANY)) {
                    soon().until(() -> Topic.membersWithPartitions(topic.name()) == 2);
                    second.await(COMMITTED, 3);
                    consumer.await(COMMITTED, consumer.times(COMMITTED) + 3);
                }
            } else if (kill == WITH_RESTART) {
                database.crash();
                database.resume();
                consumer.await(COMMITTED, consumer.times(COMMITTED) + 3);
            }
            Thread.sleep(moment == ANY ? random.nextInt(600) : 0);
        }
    }

    private ConsumerProcess start(RestartablePostgresql database, String member, Moment last) throws IOException {
        return new ConsumerProcess(database.url(), topic, errors, member, last, logs);
    }
}
