package dev.featwright.samples.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.featwright.samples.benchmarks.TestServers;
import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.testservers.Engine;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrainingTrialTest {

    @ParameterizedTest
    @EnumSource(names = {"SQLITE", "POSTGRESQL", "MARIADB"})
    void thePeersAgreeWithTheTrainingSet(Engine engine) throws SQLException {
        StringWriter printed = new StringWriter();

        new TrainingTrial(6000, true, 1, new PrintWriter(printed)).run(List.of(TestServers.of(engine)));

        assertThat(printed.toString())
                .containsSubsequence("6,000 spine rows", "Correlated join, s", "| training set |");
    }

    @Test
    void aPeerThatLooksADayAheadFailsTheRace() throws SQLException {
        try (Bench bench = new Bench(TestServers.of(Engine.SQLITE))) {
            new Histories(400).store(bench);
            TrainingRace.Contender subject = () -> TrainingRace.featwright(bench.pool(""));
            TrainingRace.Contender peer = () -> {
                bench.execute("UPDATE usage_features SET measured_at = datetime(measured_at, '-1 day')");
                return new CorrelatedJoin(Engine.SQLITE, "cohort").run(bench.pool(""));
            };

            assertThatIllegalStateException()
                    .isThrownBy(() -> TrainingRace.race(Map.of(Timings.SUBJECT, subject, "Leaky", peer), 1, line -> {}))
                    .withMessageContaining("gave 400 rows");
        }
    }
}
