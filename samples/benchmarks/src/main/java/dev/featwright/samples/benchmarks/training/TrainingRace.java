package dev.featwright.samples.benchmarks.training;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.samples.benchmarks.jvm.ChildJvm;
import dev.featwright.samples.benchmarks.report.Timings;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** The race itself, which runs in a JVM with a small heap. It prints a line for each time: the contender, a tab, the seconds. */
final class TrainingRace {

    @FunctionalInterface
    interface Contender {
        Checksum run() throws SQLException;
    }

    private TrainingRace() {}

    /** The arguments are the engine, the repeats, and whether there are peers. */
    public static void main(String[] args) throws SQLException {
        Engine engine = Engine.valueOf(args[0]);
        String url = Objects.requireNonNull(System.getenv(ChildJvm.URL_VARIABLE));
        try (HikariDataSource plain = pool(url);
                HikariDataSource tuned =
                        pool(url + (url.contains("?") ? "&" : "?") + CorrelatedJoin.driverOptions(engine))) {
            Map<String, Contender> contenders = new LinkedHashMap<>();
            contenders.put(Timings.SUBJECT, () -> featwright(plain));
            if (Boolean.parseBoolean(args[2])) {
                contenders.put("Correlated join", () -> new CorrelatedJoin(engine, "cohort").run(tuned));
                contenders.put(
                        "The same, sorted by key",
                        () -> new CorrelatedJoin(engine, CorrelatedJoin.SORTED_SPINE).run(tuned));
            }
            race(contenders, Integer.parseInt(args[1]), System.out::println);
        }
    }

    /** Featwright's result in the warm-up is the one that all must give. */
    static void race(Map<String, Contender> contenders, int repeats, Consumer<String> lines) throws SQLException {
        String expected =
                Objects.requireNonNull(contenders.get(Timings.SUBJECT)).run().toString();
        for (int repeat = 0; repeat < repeats; repeat++) {
            for (Map.Entry<String, Contender> contender : contenders.entrySet()) {
                Timings timings = new Timings();
                timings.time(contender.getKey(), () -> {
                    String found = contender.getValue().run().toString();
                    if (!found.equals(expected)) {
                        throw new IllegalStateException(
                                contender.getKey() + " gave " + found + ", not " + expected + ".");
                    }
                });
                lines.accept(contender.getKey() + "\t" + timings.median(contender.getKey()));
            }
        }
    }

    static Checksum featwright(DataSource database) {
        Checksum checksum = new Checksum();
        TrainingSet.on(database)
                .spine("SELECT account_id, cutoff, churned FROM cohort", "cutoff")
                .join(StandingFeatureSet.DEFINITION)
                .join(UsageFeatureSet.DEFINITION)
                .forEachBatch(checksum::add);
        return checksum;
    }

    private static HikariDataSource pool(String url) throws SQLException {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setMaximumPoolSize(1);
        pool.getConnection().close();
        return pool;
    }
}
