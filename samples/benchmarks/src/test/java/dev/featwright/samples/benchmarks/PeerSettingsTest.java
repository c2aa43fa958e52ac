package dev.featwright.samples.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.runs.RunRace;
import dev.featwright.samples.benchmarks.runs.Scenario;
import dev.featwright.samples.benchmarks.shape.OrderFeatureSet;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class PeerSettingsTest {

    @Test
    void onSqlitePeersWriteWithTheCacheThatFeatwrightGivesItself() throws SQLException {
        try (Bench bench = new Bench(TestServers.of(Engine.SQLITE));
                Handle own = Jdbi.open(bench.pool(""));
                Handle peer = Jdbi.open(bench.pool(bench.options().upserts()))) {
            new RunRace(bench, Shapes.ORDERS, 10, List.of()).rehearse(Scenario.FIRST_LOAD);
            List<Long> duringRun = new ArrayList<>();

            OrderFeatureSet.on(own)
                    .listener(chunk -> duringRun.add(cacheSize(own)))
                    .run();

            assertThat(duringRun).containsOnly(cacheSize(peer));
        }
    }

    private static long cacheSize(Handle handle) {
        return handle.createQuery("PRAGMA cache_size").mapTo(Long.class).one();
    }
}
