package dev.featwright.redis;

import static dev.featwright.redis.Scene.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.redis.Sets.Ping;
import dev.featwright.runtime.Pipeline;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaxAgeTest {

    private static final Duration DAY = Duration.ofDays(1);

    private final Scene scene = new Scene();
    private final Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);

    @AfterEach
    void close() {
        scene.close();
    }

    private Pipeline<Ping, PingFeatures, PingFeatureDao> pings(RedisTarget target) {
        return PingFeatureSet.on(scene.db).to(target);
    }

    @Test
    void theAgeCountsFromTheRowsOwnTimeAndAnotherLimitAppliesToAllRows() {
        var reader = scene.reader(PingFeatureSet.DEFINITION);
        var fresh = new PingFeatures(1, now.minus(Duration.ofHours(23)), 1);
        var old = new PingFeatures(2, now.minus(Duration.ofHours(25)), 1);

        pings(scene.target.maxAge(DAY)).dao().upsert(List.of(fresh, old));
        assertThat(reader.findAll(List.of(1L, 2L))).containsExactly(fresh);
        assertThat(scene.rowsInRedis("ping_features")).isEqualTo(1);

        pings(scene.target).publish();
        assertThat(reader.findAll(List.of(1L, 2L))).containsExactly(fresh, old);

        pings(scene.target.maxAge(Duration.ofHours(1))).publish();
        assertThat(reader.findAll(List.of(1L, 2L))).isEmpty();
    }

    @Test
    void aDateCountsFromItsStartInUtc() {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        BalanceFeatureSet.on(scene.db)
                .to(scene.target.maxAge(Duration.ofDays(3)))
                .dao()
                .upsert(List.of(
                        new BalanceFeatures("a", today.minusDays(1), 1),
                        new BalanceFeatures("b", today.minusDays(3), 1)));

        assertThat(scene.reader(BalanceFeatureSet.DEFINITION).findAll(List.of("a", "b")))
                .extracting(BalanceFeatures::account)
                .containsExactly("a");
    }

    @Test
    void rowsExpireWithoutADeliveryAndLaterWritesFreeTheirMemory() {
        var pipeline = pings(scene.target.maxAge(DAY));
        var reader = scene.reader(PingFeatureSet.DEFINITION);
        pipeline.dao().upsert(List.of(new PingFeatures(-1, now, 1)));
        // On a loaded machine they may expire before they arrive, so they get more time until they do not.
        for (long seconds = 1; scene.rowsInRedis("ping_features") < 501; seconds *= 2) {
            Instant dying = Instant.now().minus(DAY).plusSeconds(seconds);
            pipeline.dao()
                    .upsert(LongStream.range(0, 500)
                            .mapToObj(id -> new PingFeatures(id, dying, 1))
                            .toList());
        }

        Eventually.holds(() -> reader.find(7L).isEmpty());
        assertThat(outcome(pipeline.publish())).isEqualTo("+0 -0");

        pipeline.dao()
                .upsert(LongStream.range(1000, 6000)
                        .mapToObj(id -> new PingFeatures(id, now, 1))
                        .toList());
        assertThat(scene.rowsInRedis("ping_features")).isEqualTo(5001);
        assertThat(reader.find(-1L)).isPresent();
    }

    @Test
    void withoutATimeTheAgeCountsFromTheDelivery() {
        var reader = scene.reader(NoteFeatureSet.DEFINITION);
        scene.addNotes(1);

        NoteFeatureSet.on(scene.db).to(scene.target.maxAge(DAY)).run();
        assertThat(reader.find(0L)).isPresent();

        NoteFeatureSet.on(scene.db)
                .to(scene.target.maxAge(Duration.ofMillis(100)))
                .run();
        Eventually.holds(() -> reader.find(0L).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"PT0S", "-P1D", "PT0.0001S", "P40000D"})
    void refusesAnAgeThatMakesNoSense(Duration age) {
        assertThatThrownBy(() -> scene.target.maxAge(age)).hasMessageContaining("from a millisecond to 100 years");
    }
}
