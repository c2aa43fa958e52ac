package dev.featwright.kinesis;

import static dev.featwright.kinesis.TestStream.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.TransferException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpiryTest {

    private static final String FIRST_SHARD = "shardId-000000000000";

    private final TestStream stream = new TestStream(1);
    private final Service service = new Service(stream);

    @AutoClose
    private final Taker taker = new Taker(service.source());

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stopsWhereUnreadRecordsMayHaveExpired(boolean refusesExpiredNumbers) {
        service.refusesExpiredNumbers = refusesExpiredNumbers;
        String taken = put("taken");
        taker.take(1);
        service.expired.addAll(List.of(taken, put("lost")));
        put("kept");

        assertStopsUnlessLossIsAllowed();
    }

    @Test
    void stopsWhereRecordsExpireJustAheadOfARunningFlow() {
        service.lag = Duration.ofHours(24);
        String taken = put("taken");
        taker.take(1);
        service.expired.addAll(List.of(taken, put("lost")));
        put("kept");

        assertThatThrownBy(() -> soon().until(() -> taker.poll(1) > 0))
                .isInstanceOf(TransferException.class)
                .hasMessageContainingAll(FIRST_SHARD, "has expired");
    }

    @Test
    void aFlowAtTheEdgeOfTheRetentionGoesOnWhileItsRecordsAreThere() {
        service.lag = Duration.ofHours(24);
        service.recordsPerAnswer = 1;
        stream.put("a", "first", "second", "third");

        assertThat(taker.take(3)).containsExactly("first", "second", "third");
    }

    @Test
    void emptyAnswersTakeAFlowAwayFromTheEdge() {
        service.lag = Duration.ofHours(24);
        String taken = put("taken");
        taker.take(1);
        soon().until(() -> taker.poll(1) == 0 && service.iteratorsGiven == 2);
        service.emptyAnswers = 1;
        soon().until(() -> taker.poll(1) == 0 && service.emptyAnswers == 0);
        service.expired.add(taken);
        put("next");

        assertThat(taker.take(1)).containsExactly("next");
        put("last");
        assertThat(taker.take(1)).containsExactly("last");
        assertThat(service.iteratorsGiven).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShardThatWasQuietForLongerThanTheRetentionIsNoLoss(boolean refusesExpiredNumbers) {
        service.refusesExpiredNumbers = refusesExpiredNumbers;
        String taken = put("taken");
        taker.take(1);
        taker.awaitCheckpoints(1);
        service.expired.add(taken);
        taker.age(Duration.ofHours(23));
        put("next");

        taker.restart(service.source());

        assertThat(taker.take(1)).containsExactly("next");
    }

    @ParameterizedTest
    @CsvSource({"24, 24", "24, 168", "168, 24"})
    void stopsWhereRecordsMayHaveExpiredInAShardThatHadGivenNone(int retentionThen, int retentionNow) {
        service.retentionHours = retentionThen;
        taker.awaitCheckpoints(1);
        service.expired.add(put("lost"));
        put("kept");
        service.retentionHours = retentionNow;

        assertStopsUnlessLossIsAllowed();
    }

    @Test
    void oneStartThatAllowsTheLossIsEnough() {
        taker.awaitCheckpoints(1);
        taker.age(Duration.ofHours(25));
        Map<String, BigInteger> lapsed = Map.copyOf(taker.read());
        taker.restart(service.source().allowLoss(true));
        soon().until(() -> taker.poll(1) == 0 && !taker.read().equals(lapsed));
        put("next");

        taker.restart(service.source());

        assertThat(taker.take(1)).containsExactly("next");
    }

    @Test
    void noCheckpointPassesAnEventThatIsNotCommitted() {
        put("in the parent");
        stream.split(0);
        put("in a child");
        taker.gather(2);
        // Checkpoints are looked at once a second.
        for (int poll = 0; poll < 20; poll++) {
            taker.poll(1);
        }
        assertThat(taker.checkpoints()).isZero();

        taker.commit();
        taker.awaitCheckpoints(3);
    }

    @Test
    void anEmptyAnswerIsNoSignOfExpiry() {
        put("taken");
        taker.take(1);
        taker.age(Duration.ofHours(25));
        put("next");
        service.emptyAnswers = 2;

        taker.restart(service.source());

        assertThat(taker.take(1)).containsExactly("next");
    }

    @Test
    void aFlowThatWatchedAQuietShardKnowsThatNothingWasLost() {
        String taken = put("taken");
        taker.take(1);
        service.expired.add(taken);
        put("next");
        taker.gather(1);

        taker.rewind();

        assertThat(taker.take(1)).containsExactly("next");
    }

    @Test
    void knowsThatTooIfItHadReadAheadOfTheCommit() {
        String taken = put("taken");
        taker.gather(1);
        put("next");
        taker.gather(2);
        taker.commit(1);
        service.expired.add(taken);

        taker.rewind();

        assertThat(taker.take(1)).containsExactly("next");
    }

    @Test
    void stopsWhereAParentExpiredBeforeItsChildrenWereReached() {
        put("taken");
        taker.take(1);
        put("lost");
        stream.split(0);
        put("kept");
        service.expired.add(FIRST_SHARD);

        assertStopsUnlessLossIsAllowed();
    }

    @Test
    void stopsWhereAWholeLineOfShardsHasExpired() {
        put("taken");
        taker.take(1);
        stream.split(0);
        stream.openShards().forEach(shard -> service.expired.add(shard.shardId()));
        stream.mergeWithNext(0);
        put("kept");
        service.expired.add(FIRST_SHARD);

        assertStopsUnlessLossIsAllowed();
    }

    @Test
    void aParentThatWasReadToItsEndMayExpire() {
        String inParent = put("in the parent");
        stream.split(0);
        put("in a child");
        taker.take(2);

        for (String gone : List.of(inParent, FIRST_SHARD)) {
            service.expired.add(gone);
            put("next");
            taker.restart(service.source());
            assertThat(taker.take(1)).containsExactly("next");
        }
    }

    private void assertStopsUnlessLossIsAllowed() {
        taker.age(Duration.ofHours(25));
        taker.restart(service.source());
        assertThatThrownBy(() -> soon().until(() -> taker.poll(1) > 0))
                .isInstanceOf(TransferException.class)
                .hasMessageContainingAll(FIRST_SHARD, stream.name, "has expired", "allowLoss(true)");

        taker.restart(service.source().allowLoss(true));
        assertThat(taker.take(1)).containsExactly("kept");
    }

    private String put(String event) {
        return stream.put("a", event.getBytes(UTF_8));
    }
}
