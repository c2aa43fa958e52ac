package dev.featwright.kinesis;

import static dev.featwright.kinesis.TestStream.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.BadEvent;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import dev.featwright.streams.Outage;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Kinesalite;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.kinesis.KinesisClient;
import software.amazon.awssdk.services.kinesis.model.AccessDeniedException;
import software.amazon.awssdk.services.kinesis.model.ExpiredIteratorException;
import software.amazon.awssdk.services.kinesis.model.KinesisException;
import software.amazon.awssdk.services.kinesis.model.LimitExceededException;
import software.amazon.awssdk.services.kinesis.model.ProvisionedThroughputExceededException;

class KinesisTest {

    @FeatureSet(key = "meter")
    record Reading(String meter, long units) {

        @Feature(merge = Merge.SUM)
        long total() {
            return units;
        }

        @Feature
        long latest() {
            return units;
        }
    }

    private final TestStream stream = new TestStream(1);

    @Test
    void twoFlowsAtOnceKeepExactTotalsAcrossASplit() {
        stream.put("a", reading(1), "not JSON");
        stream.put(
                "a", new Packer().add("a", reading(10)).add("a", reading(100)).pack());
        stream.split(0);
        stream.put("a", reading(5));

        try (TestDatabase database = Servers.require(Engine.SQLITE).createDatabase()) {
            Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> table = ReadingFeatureSet.on(database.dataSource());
            try (Flow first = Ingestion.into(table).batchSize(3).start(stream.source());
                    Flow second = Ingestion.into(table).batchSize(1).start(stream.source())) {
                soon().until(() ->
                        table.dao().find("a").filter(row -> row.latest() == 5).isPresent());
                assertThat(List.of(first, second)).allMatch(Flow::isRunning);
            }
            assertThat(table.dao().find("a")).contains(new ReadingFeatures("a", 116L, 5L));
            try (Stream<QuarantinedRow> bad = table.quarantine()) {
                assertThat(bad).extracting(QuarantinedRow::row).containsExactly("not JSON");
            }
        }
    }

    @Test
    void goesOnInTheMiddleOfAnAggregatedRecord() {
        stream.put("a", new Packer().add("a", "1").add("b", "2").add("c", "3").pack());
        try (Taker taker = new Taker(stream.source())) {
            taker.take(2);
            taker.restart(stream.source());
            stream.put("a", "4");

            assertThat(taker.take(2)).containsExactly("3", "4");
        }
    }

    /** The producer sends again only the event that has landed in the wrong shard. */
    @ParameterizedTest
    @CsvSource({"false, 11, 1", "true, 21, 0"})
    void aPackedEventOfAnotherShardIsBadUnlessAllowedAndItsNeighboursCount(boolean allowed, long total, int strays) {
        stream.split(0);
        // The digest of "a" is in the lower half, and that of "b" in the upper.
        stream.put("a", new Packer().add("b", reading(10)).add("a", reading(1)).pack());
        stream.put("b", reading(10));

        try (TestDatabase database = Servers.require(Engine.SQLITE).createDatabase()) {
            Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> table = ReadingFeatureSet.on(database.dataSource());
            AtomicInteger seen = new AtomicInteger();
            Ingestion readings = Ingestion.into(table).listener(batch -> seen.addAndGet(batch.events()));
            try (Flow flow = readings.start(stream.source().allowMixedAggregates(allowed))) {
                soon().until(() -> seen.get() == 3 || !flow.isRunning());
            }
            List<BadEvent> bad = new ArrayList<>();
            readings.drain(bad::add);

            assertThat(table.dao().find("a").orElseThrow().total()).isEqualTo(total);
            assertThat(bad).hasSize(strays).allSatisfy(event -> {
                assertThat(event.json()).asString(UTF_8).isEqualTo(reading(10));
                assertThat(event.cause()).contains("another shard", "allowMixedAggregates");
            });
        }
    }

    @Test
    void startsAtATime() {
        stream.put("a", "before");
        TestStream.awaitNextSecond();
        Instant start = Instant.now();
        stream.put("a", "after");
        try (Taker taker = new Taker(stream.source().startAt(start))) {
            assertThat(taker.take(1)).containsExactly("after");
        }
    }

    @Test
    void laterFlowsKeepTheTimeOfTheFirst() {
        stream.put("a", "before");
        TestStream.awaitNextSecond();
        Instant start = Instant.now();
        stream.put("a", "not committed");
        try (Taker taker = new Taker(stream.source().startAt(start))) {
            taker.gather(1);
            TestStream.awaitNextSecond();
            Instant afterwards = Instant.now();
            stream.put("a", "last");

            for (Kinesis later : List.of(stream.source(), stream.source().startAt(afterwards))) {
                taker.restart(later);
                taker.gather(1);
                assertThat(taker.uncommitted()).containsExactly("not committed");
            }
        }
    }

    @Test
    void stopsAtAStreamThatWasCreatedAgain() {
        stream.put("a", "old");
        try (Taker taker = new Taker(stream.source())) {
            taker.take(1);
            stream.delete();
            TestStream.awaitNextSecond();
            stream.create(1);

            for (Runnable interruption : List.<Runnable>of(taker::rewind, () -> taker.restart(stream.source()))) {
                interruption.run();
                assertThatThrownBy(() -> taker.poll(1))
                        .isInstanceOf(TransferException.class)
                        .hasMessageContainingAll(stream.name, "deleted and created again", "named(...)");
            }
        }
    }

    @Test
    void passesOverThrottlingAndAnExpiredIterator() {
        Service service = new Service(stream);
        stream.put("a", "1");
        try (Taker taker = new Taker(service.source())) {
            taker.gather(1);
            service.failures.add(
                    ProvisionedThroughputExceededException.builder().build());
            stream.put("a", "2");
            taker.gather(2);
            assertThat(service.iteratorsGiven).isOne();

            service.failures.add(ExpiredIteratorException.builder().build());
            stream.put("a", "3");
            assertThat(taker.take(3)).containsExactly("1", "2", "3");
            assertThat(service.iteratorsGiven).isEqualTo(2);
        }
    }

    @Test
    void tellsAnOutageFromARefusal() {
        Service service = new Service(stream);
        Map<RuntimeException, Class<?>> kinds = Map.of(
                KinesisException.builder().statusCode(503).message("busy").build(), Outage.class,
                LimitExceededException.builder()
                                .statusCode(400)
                                .message("Rate exceeded")
                                .build(),
                        Outage.class,
                SdkClientException.create("no credentials for now"), Outage.class,
                AccessDeniedException.builder().statusCode(400).message("no").build(), TransferException.class);
        kinds.forEach((failure, kind) -> {
            service.failures.add(failure);
            try (Taker taker = new Taker(service.source())) {
                assertThatThrownBy(() -> taker.gather(1))
                        .isInstanceOf(kind)
                        .hasMessageContainingAll(stream.name, failure.getMessage());
            }
        });
    }

    @Test
    void everyPollFailsWhileRecordsCannotBeRead() {
        Service service = new Service(stream);
        try (Taker taker = new Taker(service.source())) {
            for (int poll = 0; poll < 3; poll++) {
                service.failures.add(KinesisException.builder().statusCode(500).build());
                assertThatThrownBy(() -> taker.poll(1)).isInstanceOf(Outage.class);
                taker.rewind();
            }
        }
    }

    @Test
    void aServerThatGoesAwayIsAnOutage() throws IOException {
        Kinesalite own = Kinesalite.start().orElseThrow();
        try (KinesisClient client = TestStream.clientOf(own.endpoint())) {
            own.close();

            assertThatThrownBy(() -> new Taker(Kinesis.stream(client, "any"))).isInstanceOf(Outage.class);
        }
    }

    @Test
    void makesItsOwnClientFromTheSdksSettings() {
        Map<String, String> settings = Map.of(
                "aws.endpointUrl", TestStream.endpoint().toString(),
                "aws.region", "us-east-1",
                "aws.accessKeyId", "test",
                "aws.secretAccessKey", "test");
        stream.put("a", "1");
        settings.forEach(System::setProperty);
        try (Taker taker = new Taker(Kinesis.stream(stream.name))) {
            assertThat(taker.take(1)).containsExactly("1");
        } finally {
            settings.keySet().forEach(System::clearProperty);
        }
    }

    @Test
    void aStreamHasOneNameHoweverItIsGiven() {
        assertThat(new Service(stream).source().name())
                .isEqualTo(stream.source().name());
        assertThat(stream.source().named("other").name()).isEqualTo("kinesis:other");
    }

    @Test
    void refusesWhatIsWrongAtOnce() {
        assertThatThrownBy(() -> new Taker(Kinesis.stream(stream.client, "misspelt")))
                .isInstanceOf(TransferException.class)
                .hasMessageContainingAll("misspelt", "Check its name");
        assertThatThrownBy(() -> Kinesis.stream(stream.client, "arn:aws:s3:::bucket"))
                .hasMessageContaining("or an ARN such as");
        assertThatThrownBy(() -> stream.source().startAt(Instant.MAX)).hasMessageContaining("between 1970 and now");
    }

    private static String reading(long units) {
        return "{\"meter\": \"a\", \"units\": " + units + "}";
    }
}
