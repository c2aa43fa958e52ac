package dev.featwright.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;

/** The examples in the manual. */
class ManualTest {

    @Test
    void publishesAndReads() {
        try (Scene scene = new Scene()) {
            String url = scene.url;
            Handle jdbi = scene.db;
            jdbi.execute("CREATE TABLE balances AS SELECT 'A' AS account, date('now') AS day, 5 AS cents");

            RedisTarget redis = Redis.target(url);
            BalanceFeatureSet.on(jdbi).to(redis).run();

            RedisReader<BalanceFeatures, String> reader = Redis.reader(url, BalanceFeatureSet.DEFINITION);
            Optional<BalanceFeatures> one = reader.find("A");
            List<BalanceFeatures> many = reader.findAll(List.of("A", "B"));

            assertThat(one).map(BalanceFeatures::cents).contains(5L);
            assertThat(many).containsExactly(one.orElseThrow());

            BalanceFeatureSet.on(jdbi).to(redis.maxAge(Duration.ofDays(30))).run();

            assertThat(reader.find("A")).isEqualTo(one);
            reader.close();
            redis.close();
        }
    }

    @Test
    void theDefaultUrlComesFromTheEnvironmentAlone() throws IOException, InterruptedException {
        try (Scene scene = new Scene()) {
            scene.addNotes(1);
            scene.notes().run();

            assertThat(child(scene.url)).contains(scene.target.name(), "body=note 0");
            assertThat(child("")).contains("FEATWRIGHT_REDIS_URL is not set");
        }
    }

    private static String child(String url) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName())
                .redirectErrorStream(true);
        builder.environment().put("FEATWRIGHT_REDIS_URL", url);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }

    /** It closes nothing, and must end all the same. */
    static final class Child {
        public static void main(String[] args) {
            System.out.println(Redis.target() + " "
                    + Redis.reader(NoteFeatureSet.DEFINITION).find(0L));
        }
    }
}
