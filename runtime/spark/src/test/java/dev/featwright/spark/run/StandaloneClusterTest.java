package dev.featwright.spark.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.RunReport;
import dev.featwright.spark.Spark;
import dev.featwright.spark.TestSpark;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalSpark;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A master, two workers with an executor each, and a driver: six JVMs on loopback. */
class StandaloneClusterTest {

    @TempDir
    private Path folder;

    @Test
    void totalsStayExactThroughAKilledExecutorASpeculativeTaskAndAKilledDriver() throws Exception {
        // As on a real cluster, Featwright, the feature set and the JDBC driver come only with the job.
        Map<Boolean, List<String>> classPath = Stream.of(
                        System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .collect(Collectors.partitioningBy(
                        entry -> entry.matches(".*(classes|(featwright|postgresql)-[^/]+\\.jar)")));
        try (Store store = Store.on(Engine.POSTGRESQL);
                LocalSpark cluster = LocalSpark.start(String.join(File.pathSeparator, classPath.get(false)))) {
            store.holdOnly(List.of(Sale.of(0, "shop 0", 0)));
            TotalsFeatureSet.on(store.jdbi()).run();
            Files.writeString(folder.resolve("url"), store.database().url());
            Process driver = cluster.submit(arguments(cluster, jars(classPath.get(true))));

            long executor = await("executor.pid", driver, cluster);
            assertThat(store.number("SELECT count(*) FROM " + store.stages().get(0)))
                    .isPositive();
            kill(executor);
            Files.createFile(folder.resolve("executor.go"));
            assertThat(await("executor.fetched", driver, cluster)).isEqualTo(FaultyJob.EVENTS_PER_ROUND);
            assertExact(store, 1);

            // Only a speculative copy of the task that hangs can end this round.
            Files.createFile(folder.resolve("straggler.go"));
            assertThat(await("straggler.fetched", driver, cluster)).isEqualTo(FaultyJob.EVENTS_PER_ROUND);
            assertExact(store, 2);

            await("driver.pid", driver, cluster);
            kill(driver.pid());
            assertExact(store, 2);
            assertThat(store.stages()).hasSize(1);

            RunReport next =
                    Spark.run(TotalsFeatureSet.DEFINITION, FaultyJob.events(TestSpark.session(), 3), store.forSpark());
            assertThat(next.fetched()).isEqualTo(FaultyJob.EVENTS_PER_ROUND);
            assertExact(store, 3);
            assertThat(store.stages()).isEmpty();

            String logs = cluster.logs();
            assertThat(List.of("ExecutorLostFailure", "\"Speculative\":true", "SparkListenerJobStart", "Running task"))
                    .allMatch(logs::contains);
            String password = store.database().url().replaceFirst(".*password=([^&]+).*", "$1");
            assertThat(logs.contains(password)).as("the logs hold the password").isFalse();
        }
    }

    private List<String> jars(List<String> classPath) {
        List<String> jars = new ArrayList<>();
        for (String entry : classPath) {
            String jar = entry;
            if (Files.isDirectory(Path.of(entry))) {
                jar = folder.resolve(jars.size() + ".jar").toString();
                ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, "-c0f", jar, "-C", entry, ".");
            }
            jars.add(jar);
        }
        return jars;
    }

    private List<String> arguments(LocalSpark cluster, List<String> jars) {
        List<String> arguments = new ArrayList<>();
        Stream.of(
                        "eventLog.enabled=true",
                        "eventLog.compress=false",
                        "eventLog.dir=" + cluster.directory().toUri(),
                        "sql.shuffle.partitions=4",
                        "speculation=true",
                        "speculation.quantile=0.5",
                        "speculation.multiplier=1.5",
                        "speculation.efficiency.enabled=false",
                        "locality.wait=0",
                        "shuffle.io.maxRetries=0")
                .forEach(setting -> arguments.addAll(List.of("--conf", "spark." + setting)));
        arguments.addAll(List.of(
                "--jars",
                String.join(",", jars),
                "--class",
                FaultyJob.class.getName(),
                jars.get(0),
                folder.toString()));
        return arguments;
    }

    private long await(String name, Process driver, LocalSpark cluster) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(10));
        while (!Files.exists(folder.resolve(name))) {
            if (!driver.isAlive() || Instant.now().isAfter(deadline)) {
                throw new AssertionError("The job never wrote " + name + ":\n" + cluster.logs());
            }
            Thread.sleep(20);
        }
        return Long.parseLong(Files.readString(folder.resolve(name)));
    }

    private static void kill(long pid) {
        ProcessHandle ours = ProcessHandle.current()
                .descendants()
                .filter(process -> process.pid() == pid)
                .findFirst()
                .orElseThrow();
        ours.destroyForcibly();
        ours.onExit().join();
    }

    private static void assertExact(Store store, int rounds) {
        Map<String, Long> expected = LongStream.rangeClosed(0, rounds * FaultyJob.EVENTS_PER_ROUND)
                .boxed()
                .collect(Collectors.groupingBy(id -> "shop " + id % FaultyJob.SHOPS, Collectors.summingLong(id -> id)));
        try (Stream<TotalsFeatures> rows = TotalsFeatureDao.on(store.jdbi()).stream()) {
            assertThat(rows.collect(Collectors.toMap(TotalsFeatures::shop, TotalsFeatures::total)))
                    .isEqualTo(expected);
        }
        assertThat(store.number("SELECT count(*) FROM "
                        + store.tables("featwright_events").get(0)))
                .isEqualTo(1 + rounds * FaultyJob.EVENTS_PER_ROUND);
    }
}
