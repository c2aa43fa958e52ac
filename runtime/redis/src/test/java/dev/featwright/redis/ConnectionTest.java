package dev.featwright.redis;

import static dev.featwright.redis.Scene.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.featwright.redis.internal.link.Command;
import dev.featwright.redis.internal.link.Link;
import dev.featwright.redis.internal.link.RedisUrl;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;

class ConnectionTest {

    private static final String PASSWORD = "p@ss:w/rd+%?#é";
    private static final String IN_URL = "p@ss:w%2Frd+%25%3F%23%C3%A9";

    private static String as(String credentials, Scene scene) {
        return scene.url.replace("://", "://" + credentials + "@");
    }

    /** Grants what the manual lists for a role, on every node. */
    private static void addUser(Scene scene, String user) throws IOException {
        String rules = Files.readAllLines(Path.of("../../docs/reference/redis.md")).stream()
                .filter(line -> line.startsWith("ACL SETUSER " + user + " "))
                .findFirst()
                .orElseThrow()
                .split(" ", 4)[3]
                .replace("featwright:", scene.namespace + ":")
                .replace(">secret", ">" + PASSWORD);
        for (int node = 0; node < scene.server.ports().size(); node++) {
            scene.admin(node).aclSetUser(user, rules.split(" ", -1));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"STANDALONE", "CLUSTER"})
    void usersNeedOnlyTheRightsThatTheManualLists(Setup setup) throws IOException {
        try (Scene scene = new Scene(setup)) {
            addUser(scene, "writer");
            addUser(scene, "reader");
            scene.addNotes(1000);
            var pipeline = NoteFeatureSet.on(scene.db)
                    .to(scene.target(as("writer:" + IN_URL, scene)).maxAge(Duration.ofDays(1)));

            assertThat(outcome(pipeline.run())).isEqualTo("all 1000");
            scene.db.execute("DELETE FROM notes WHERE id > 900");
            assertThat(outcome(pipeline.prune(true).run())).isEqualTo("+0 -99");
            scene.db.execute("DELETE FROM notes WHERE id > 9");
            assertThat(outcome(pipeline.write(Write.OVERWRITE).run())).isEqualTo("all 10");
            assertThat(scene.reader(as("reader:" + IN_URL, scene), DraftFeatureSet.DEFINITION)
                            .findAll(List.of(1L, 11L)))
                    .hasSize(1);
            assertThat(outcome(NoteFeatureSet.on(scene.db)
                            .to(scene.target(as("reader:" + IN_URL, scene)))
                            .publish()))
                    .contains("lags", "NOPERM");
        }
    }

    @Test
    void aPasswordAloneWorksAndAWrongOneIsNotRepeated() {
        try (LocalRedis server = Setup.STANDALONE.start();
                Scene scene = new Scene(server, Engine.SQLITE)) {
            scene.admin(0).configSet("requirepass", PASSWORD);
            scene.addNotes(1);
            var pipeline = NoteFeatureSet.on(scene.db).to(scene.target(as(":" + IN_URL, scene)));

            assertThat(outcome(pipeline.run())).isEqualTo("all 1");
            assertThat(pipeline.status().toString() + pipeline.plan())
                    .contains(server.url())
                    .doesNotContain("p@ss");
            assertThatThrownBy(() -> scene.reader(NoteFeatureSet.DEFINITION).find(0L))
                    .hasMessageContaining("Put the user and the password in the URL");
            Throwable wrong = catchThrowable(() -> scene.reader(as("me:hunter2", scene), NoteFeatureSet.DEFINITION)
                    .find(0L));
            StringWriter trace = new StringWriter();
            wrong.printStackTrace(new PrintWriter(trace));
            assertThat(trace.toString())
                    .contains("Check the user and the password")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void aCertificateMustBeTrustedAndNameTheHost() {
        try (Scene scene = new Scene(Setup.TLS)) {
            scene.notes().run();
            for (String url : List.of(
                    scene.url.replaceFirst("&ca=.*", ""), scene.url.replace(scene.server.host(), "localhost"))) {
                assertThatThrownBy(() ->
                                scene.reader(url, NoteFeatureSet.DEFINITION).find(1L))
                        .hasMessageContaining("Its certificate must name this host");
            }
            assertThatThrownBy(() -> scene.reader(scene.url + ".missing", NoteFeatureSet.DEFINITION)
                            .find(1L))
                    .hasMessageContaining("Could not read certificates");
            String plain = scene.url.replaceFirst("&ca=.*", "").replace("rediss:", "redis:");
            assertThatThrownBy(
                            () -> scene.reader(plain, NoteFeatureSet.DEFINITION).find(1L))
                    .hasMessageContaining("redis:// or rediss://");
        }
    }

    @Test
    void aDatabaseNumberKeepsRowsApart() {
        try (Scene scene = new Scene()) {
            String third = scene.url.replace("?", "/3?");
            scene.addNotes(1);
            NoteFeatureSet.on(scene.db).to(scene.target(third)).run();

            assertThat(scene.reader(third, NoteFeatureSet.DEFINITION).find(0L)).isPresent();
            assertThat(scene.rowsInRedis("note_features")).isZero();
        }
    }

    @Test
    @Timeout(120)
    void aServerThatStallsEndsReadsAndWritesByTheTimeout() throws IOException {
        try (LocalRedis server = Setup.STANDALONE.start();
                Link link = new Link(RedisUrl.parse(server.url() + "?timeout=300ms"))) {
            Command read = Command.of(Protocol.Command.STRLEN, new byte[] {'k'});
            // More than the buffers of a socket take.
            Command write = Command.of(Protocol.Command.SET, new byte[] {'k'}).add(new byte[32 << 20]);
            for (Command command : List.of(read, write)) {
                Eventually.holds(
                        () -> catchThrowable(() -> assertThat(link.call(read)).isEqualTo(0L)) == null);
                server.signal("STOP");

                assertThatThrownBy(() -> link.call(command)).hasMessageContaining("no answer in 300 ms");
                server.signal("CONT");
            }
        }
    }

    @Test
    void deliveriesKeepTheirConnectionUntilTheTargetIsClosed() {
        try (LocalRedis server = Setup.STANDALONE.start();
                Scene scene = new Scene(server, Engine.SQLITE)) {
            Jedis admin = scene.admin(0);
            scene.notes().run();
            admin.configResetStat();
            for (long id = 0; id < 10; id++) {
                scene.notes().dao().upsert(List.of(new NoteFeatures(id, 1, "x")));
            }

            assertThat(admin.info("stats")).contains("total_connections_received:0");
            assertThat(admin.info("commandstats")).contains("cmdstat_eval:calls=20,");
            scene.target.close();
            Eventually.holds(() -> admin.clientList().lines().count() == 1);
            assertThat(outcome(scene.notes().publish())).contains("has been closed");
        }
    }
}
