package dev.featwright.redis;

import static dev.featwright.redis.Scene.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.redis.internal.format.Keyspace;
import dev.featwright.runtime.Target;
import dev.featwright.runtime.TransferException;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.SaveMode;
import redis.clients.jedis.params.ShutdownParams;
import redis.clients.jedis.util.JedisClusterCRC16;

/** Redis loses rows, or goes away. */
class RecoveryTest {

    private static void assertServesTheTable(Scene scene, List<Long> keys) {
        assertThat(scene.reader(NoteFeatureSet.DEFINITION).findAll(keys))
                .isNotEmpty()
                .isEqualTo(scene.notes().dao().findAll(keys));
    }

    private static void stop(Scene scene, int node, SaveMode mode) {
        scene.admin(node).shutdown(ShutdownParams.shutdownParams().saveMode(mode));
    }

    @Test
    void anOutageMakesItLagUntilTheNextRun() throws IOException {
        try (LocalRedis server = Setup.STANDALONE.start();
                Scene scene = new Scene(server, Engine.SQLITE)) {
            List<Long> keys = scene.addNotes(100);
            scene.notes().run();
            var reader = scene.reader(NoteFeatureSet.DEFINITION);
            var idle = scene.reader(NoteFeatureSet.DEFINITION);
            assertThat(idle.find(5L)).isPresent();
            stop(scene, 0, SaveMode.SAVE);

            scene.db.execute("UPDATE notes SET version = 2, body = 'edited' WHERE id = 5");
            assertThat(outcome(scene.notes().run())).contains("lags", server.url(), "Check that it is running");
            assertThat(scene.notes().dao().find(5L)).map(NoteFeatures::body).contains("edited");
            assertThatThrownBy(() -> reader.find(5L)).isInstanceOf(TransferException.class);

            server.restart(0);
            Eventually.holds(() -> outcome(scene.notes().run()).equals("+1 -0"));
            assertServesTheTable(scene, keys);
            assertThat(reader.find(5L)).map(NoteFeatures::body).contains("edited");
            assertThat(idle.find(5L))
                    .as("on a connection from before the restart")
                    .isPresent();
        }
    }

    @Test
    void aNodeOfAClusterMayGoAndComeBackEmpty() throws IOException {
        try (LocalRedis server = Setup.CLUSTER.start();
                Scene scene = new Scene(server, Engine.SQLITE)) {
            List<Long> keys = scene.addNotes(1000);
            scene.notes().run();
            var reader = scene.reader(NoteFeatureSet.DEFINITION);
            assertThat(reader.findAll(keys)).hasSize(1000);
            stop(scene, 1, SaveMode.NOSAVE);

            assertThat(outcome(scene.notes().publish())).contains("lags", server.url());
            assertThatThrownBy(() -> reader.findAll(keys)).isInstanceOf(TransferException.class);

            server.restart(1);
            Eventually.holds(() -> outcome(scene.notes().publish()).equals("all 1000"));
            assertThat(reader.findAll(keys)).isEqualTo(scene.notes().dao().findAll(keys));
        }
    }

    @Test
    void anOldSnapshotIsNoticedAndReplaced() throws IOException {
        try (LocalRedis server = Setup.STANDALONE.start();
                Scene scene = new Scene(server, Engine.SQLITE)) {
            List<Long> keys = scene.addNotes(100);
            scene.notes().run();
            scene.admin(0).save();
            scene.notes().dao().delete(5L);
            stop(scene, 0, SaveMode.NOSAVE);
            server.restart(0);

            Eventually.holds(() -> outcome(scene.notes().publish()).equals("all 99"));
            assertServesTheTable(scene, keys);
        }
    }

    @Test
    void aReplicaThatTakesOverWithOldRowsIsNoticedAndMended() throws IOException {
        try (LocalRedis primary = Setup.STANDALONE.start();
                LocalRedis replica = Setup.STANDALONE.start();
                Jedis standby = Setup.admin(replica, 0);
                Scene scene = new Scene(primary, Engine.SQLITE)) {
            List<Long> keys = scene.addNotes(100);
            scene.notes().run();
            scene.admin(0).configSet("repl-diskless-sync-delay", "0");
            standby.configSet("repl-diskless-sync-delay", "0");
            standby.replicaof(primary.host(), primary.ports().get(0));
            Eventually.holds(() -> standby.info("replication").contains("master_link_status:up"));
            standby.replicaofNoOne();
            scene.notes().dao().delete(5L);
            scene.notes().dao().upsert(List.of(new NoteFeatures(6, 2, "edited")));
            var reader = scene.reader(NoteFeatureSet.DEFINITION);
            assertThat(reader.find(5L)).isEmpty();

            scene.admin(0).replicaof(replica.host(), replica.ports().get(0));
            Eventually.holds(() -> scene.admin(0).info("replication").contains("master_link_status:up"));

            assertThat(reader.find(5L)).isPresent();
            assertThat(outcome(scene.notes().publish())).contains("lags", "Give the address of the primary");
            String promoted = scene.url.replace(primary.url(), replica.url());
            assertThat(outcome(NoteFeatureSet.on(scene.db)
                            .to(scene.target(promoted))
                            .publish()))
                    .isEqualTo("all 99");
            assertThat(scene.reader(promoted, NoteFeatureSet.DEFINITION).findAll(keys))
                    .contains(new NoteFeatures(6, 2, "edited"))
                    .isEqualTo(scene.notes().dao().findAll(keys));
        }
    }

    @ParameterizedTest
    @CsvSource({"STANDALONE, 0", "CLUSTER, 0", "CLUSTER, 1", "CLUSTER, 2"})
    void aFlushedNodeIsNoticedAndRefilled(Setup setup, int node) {
        try (Scene scene = new Scene(setup)) {
            List<Long> keys = scene.addNotes(1000);
            scene.notes().run();
            scene.admin(node).flushAll();

            assertThatThrownBy(() -> scene.reader(NoteFeatureSet.DEFINITION).findAll(keys))
                    .isInstanceOf(TransferException.class)
                    .hasMessageContainingAll("does not hold all of note_features", "publish()");
            assertThat(outcome(scene.notes().run())).isEqualTo("all 1000");
            assertServesTheTable(scene, keys);
        }
    }

    @Test
    void aDatabaseThatWasRestoredTakesRedisBackWithIt() {
        try (Scene scene = new Scene()) {
            List<Long> keys = scene.addNotes(10);
            scene.notes().run();
            List<String> tables = List.of("note_features", "featwright_targets");
            tables.forEach(table -> scene.db.execute("CREATE TABLE backup_" + table + " AS SELECT * FROM " + table));
            scene.notes().dao().delete(5L);
            for (String table : tables) {
                scene.db.execute("DELETE FROM " + table);
                scene.db.execute("INSERT INTO " + table + " SELECT * FROM backup_" + table);
            }

            assertThat(outcome(scene.notes().publish())).isEqualTo("all 10");
            assertServesTheTable(scene, keys);
        }
    }

    @Test
    void evictionNeverLooksLikeAnAbsentKey() {
        try (LocalRedis server = Setup.STANDALONE.start();
                Scene scene = new Scene(server, Engine.SQLITE)) {
            List<Long> keys = scene.addNotes(60_000);
            scene.notes().run();
            Jedis admin = scene.admin(0);
            admin.configSet("maxmemory-policy", "allkeys-random");
            admin.configSet("maxmemory", "2mb");
            Eventually.holds(() -> admin.dbSize() < 200);

            assertThatThrownBy(() -> scene.reader(NoteFeatureSet.DEFINITION).findAll(keys))
                    .hasMessageContaining("flushed or evicted");
            assertThat(outcome(scene.notes().publish())).contains("lags");

            admin.configSet("maxmemory-policy", "noeviction");
            assertThat(outcome(scene.notes().publish())).contains("lags", "Raise its maxmemory");

            admin.configSet("maxmemory", "0");
            assertThat(outcome(scene.notes().publish())).isEqualTo("all 60000");
            assertServesTheTable(scene, keys);
        }
    }

    @Test
    void aFlushDuringAWholeDeliveryFailsIt() {
        try (Scene scene = new Scene()) {
            List<Long> keys = scene.addNotes(60_000);
            Target flushing = new Interrupted(scene.target, () -> scene.admin(0).flushAll());

            assertThat(outcome(NoteFeatureSet.on(scene.db).to(flushing).run())).contains("lags", "during the delivery");
            assertThatThrownBy(() -> scene.reader(NoteFeatureSet.DEFINITION).findAll(keys))
                    .hasMessageContaining("does not hold all");
            assertThat(outcome(scene.notes().publish())).isEqualTo("all 60000");
        }
    }

    @Test
    void aLossBetweenTheCheckAndTheWriteIsNoticedNextTime() {
        try (Scene scene = new Scene()) {
            List<Long> keys = scene.addNotes(1000);
            scene.notes().run();
            // The change writes to this bucket, and so brings it back with one row.
            String bucket = scene.namespace + ":note_features:" + Keyspace.bucketOf(new byte[] {'5'});
            Target losing = new Interrupted(scene.target, () -> scene.admin(0).del(bucket));

            NoteFeatureSet.on(scene.db).to(losing).dao().upsert(List.of(new NoteFeatures(5, 2, "edited")));

            assertThat(outcome(scene.notes().publish())).isEqualTo("all 1000");
            assertServesTheTable(scene, keys);
        }
    }

    /** As a writer does that has lost its lock with its connection, and does not know yet. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDeliveryThatWasOvertakenWritesNothing(boolean flushedMeanwhile) {
        try (Scene scene = new Scene()) {
            scene.addNotes(10);
            scene.notes().run();
            List<Target.Sink> stalled = new ArrayList<>();
            Target stalling = new Interrupted(scene.target, sink -> {
                stalled.add(sink);
                throw new TransferException("The lock is lost.");
            });
            NoteFeatureSet.on(scene.db).to(stalling).dao().upsert(List.of(new NoteFeatures(5, 4, "old")));
            if (flushedMeanwhile) {
                scene.admin(0).flushAll();
            }
            scene.notes().dao().upsert(List.of(new NoteFeatures(5, 9, "new")));

            assertThatThrownBy(stalled.get(0)::commit).hasMessageContaining("overtaken");
            assertThat(scene.reader(NoteFeatureSet.DEFINITION).find(5L))
                    .map(NoteFeatures::body)
                    .contains("new");
            assertThat(outcome(scene.notes().publish())).isEqualTo("+0 -0");
        }
    }

    @Test
    void readsAndWritesFollowASlotWhileItMovesAndAfterwards() {
        try (Scene scene = new Scene(Setup.CLUSTER)) {
            List<Long> keys = scene.addNotes(1000);
            scene.notes().run();
            var reader = scene.reader(NoteFeatureSet.DEFINITION);
            assertThat(reader.findAll(keys)).hasSize(1000);
            int slot = JedisClusterCRC16.getSlot(
                    scene.namespace + ":note_features:" + Keyspace.bucketOf(new byte[] {'5'}));
            List<Jedis> nodes = List.of(scene.admin(0), scene.admin(1), scene.admin(2));
            int source = IntStream.range(0, 3)
                    .filter(node -> nodes.get(node).clusterCountKeysInSlot(slot) > 0)
                    .findFirst()
                    .orElseThrow();
            int destination = (source + 1) % 3;
            Jedis from = nodes.get(source);
            Jedis to = nodes.get(destination);

            to.clusterSetSlotImporting(slot, from.clusterMyId());
            from.clusterSetSlotMigrating(slot, to.clusterMyId());
            for (String key : from.clusterGetKeysInSlot(slot, 1000)) {
                from.migrate(scene.server.host(), scene.server.ports().get(destination), key, 0, 60_000);
            }
            String moving = outcome(scene.notes().dao().upsert(List.of(new NoteFeatures(5, 2, "moving"))));
            Optional<NoteFeatures> meanwhile = reader.find(5L);
            Stream.of(to, from, nodes.get((source + 2) % 3))
                    .forEach(node -> node.clusterSetSlotNode(slot, to.clusterMyId()));

            assertThat(moving).isEqualTo("+1 -0");
            assertThat(meanwhile).map(NoteFeatures::body).contains("moving");
            assertThat(outcome(scene.notes().dao().upsert(List.of(new NoteFeatures(5, 3, "moved")))))
                    .isEqualTo("+1 -0");
            assertThat(reader.findAll(keys)).isEqualTo(scene.notes().dao().findAll(keys));
        }
    }
}
