package dev.featwright.conformance.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.testservers.Engine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;

/** Try other records with {@code -Drecords.seed} and {@code -Drecords.count}. */
class RandomRecordsTest {

    @OnEveryDatabase(only = Engine.SQLITE)
    void eachCompilesCleanlyAndRoundTrips(Db db, @TempDir Path folder) throws Exception {
        Random random = new Random(Long.getLong("records.seed", 1));
        Map<String, String> sources = new TreeMap<>();
        for (int i = 0; i < Integer.getInteger("records.count", 40); i++) {
            sources.put("Made" + i, RandomRecord.source("Made" + i, random));
        }

        try (Compiled compiled = Compiled.of(folder, sources)) {
            for (Map.Entry<String, String> source : sources.entrySet()) {
                List<?> results = (List<?>) compiled.call(source.getKey(), "roundTrip", Compiled.jdbi(db));
                Object[] computed = ((List<?>) results.get(0)).toArray();
                assertThat(computed).hasSize(4);
                for (Object read : results.subList(1, 3)) {
                    assertThat(((List<?>) read).toArray())
                            .as("%s", source.getValue())
                            .containsExactlyInAnyOrder(computed);
                }
            }
        }
    }
}
