package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Reports.counts;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Pools;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.conformance.support.TwoConnections;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.sql.DriverManager;
import java.util.function.Function;
import javax.sql.DataSource;

/** What {@link FlatMemoryTest} runs in a JVM of its own. It prints the counts of each run. */
final class SmallHeapJob {

    /** Its padding makes the source several times the size of the heap, so a driver that buffers it fails too. */
    @FeatureSet(key = "token", source = "SELECT token, n, padding FROM raw_tokens")
    record Token(String token, long n, String padding) {
        @Feature
        long size() {
            return n + padding.length();
        }
    }

    private SmallHeapJob() {}

    public static void main(String[] arguments) {
        DataSource database = Proxies.dataSource(() -> DriverManager.getConnection(System.getenv("JOB_URL")));
        for (int connections = 1; connections <= 2; connections++) {
            try (HikariDataSource pool = Pools.of(database, connections, true)) {
                Function<Pipeline<?, ?, ?>, RunReport> run = connections == 1 ? Pipeline::run : TwoConnections::run;
                Pipeline<?, ?, ?> load = TokenFeatureSet.on(pool).into("on_" + connections);
                Pipeline<?, ?, ?> refresh = load.fetch(Fetch.ALL)
                        .from("SELECT token, CASE WHEN n % 100 = 0 THEN 0 ELSE n END AS n, padding FROM raw_tokens");

                System.out.println(counts(run.apply(load)));
                System.out.println(counts(run.apply(refresh)));
            }
        }
    }
}
