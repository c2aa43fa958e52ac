package dev.featwright.redis;

import static dev.featwright.redis.Scene.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.redis.Sets.Note;
import dev.featwright.runtime.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PublishingTest {

    @ParameterizedTest
    @EnumSource
    void followsInsertsEditsAndDeletes(Setup setup) {
        try (Scene scene = new Scene(setup)) {
            List<Long> keys = scene.addNotes(30_000);
            var reader = scene.reader(NoteFeatureSet.DEFINITION);
            var dao = scene.notes().dao();

            assertThat(outcome(scene.notes().run())).isEqualTo("all 30000");
            assertThat(reader.findAll(keys)).hasSize(30_000).isEqualTo(dao.findAll(keys));
            assertThat(outcome(scene.notes().run())).isEqualTo("+0 -0");

            scene.db.execute("UPDATE notes SET version = 2, body = 'edited' WHERE id < 3");
            scene.db.execute("DELETE FROM notes WHERE id IN (7, 8)");
            assertThat(outcome(scene.notes().prune(true).run())).isEqualTo("+3 -2");
            assertThat(reader.find(2L)).contains(new NoteFeatures(2, 2, "edited"));
            assertThat(reader.find(7L)).isEmpty();
            assertThat(reader.findAll(keys)).isEqualTo(dao.findAll(keys));
            assertThat(outcome(scene.notes().publish())).isEqualTo("+0 -0");
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOlderValueNeverReplacesANewerOne(Setup setup) {
        try (Scene scene = new Scene(setup)) {
            var reader = scene.reader(NoteFeatureSet.DEFINITION);
            List<String> served = new ArrayList<>();
            for (Note note : List.of(new Note(1, 9, "new"), new Note(1, 4, "old"), new Note(1, 9, "fixed"))) {
                scene.notes().dao().upsert(List.of(NoteFeatureCompute.compute(note)));
                served.add(reader.find(1L).orElseThrow().body());
            }
            assertThat(served).containsExactly("new", "new", "fixed");
        }
    }

    @Test
    void findAllKeepsTheOrderOfTheKeysAndGivesEachRowOnce() {
        try (Scene scene = new Scene()) {
            scene.addNotes(10);
            scene.notes().run();
            var reader = scene.reader(NoteFeatureSet.DEFINITION);

            assertThat(reader.findAll(List.of(9L, 404L, 2L, 9L, 5L)))
                    .extracting(NoteFeatures::id)
                    .containsExactly(9L, 2L, 5L);
            assertThat(reader.findAll(List.of())).isEmpty();
        }
    }

    @Test
    void threadsShareAReader() {
        try (Scene scene = new Scene(Setup.CLUSTER)) {
            List<Long> keys = scene.addNotes(500);
            scene.notes().run();
            var reader = scene.reader(NoteFeatureSet.DEFINITION);
            ExecutorService threads = Executors.newFixedThreadPool(16);
            try {
                List<CompletableFuture<String>> bodies = keys.stream()
                        .map(key -> CompletableFuture.supplyAsync(
                                () -> reader.findAll(List.of(key, 499 - key))
                                        .get(0)
                                        .body(),
                                threads))
                        .toList();
                keys.forEach(
                        key -> assertThat(bodies.get(key.intValue()).join()).isEqualTo("note " + key));
            } finally {
                threads.shutdown();
            }
        }
    }

    @Test
    void aWholeDeliveryRemovesTheKeysThatAreGone() {
        try (Scene scene = new Scene()) {
            // So many that a bucket takes several sweeps.
            List<Long> keys = scene.addNotes(120_000);
            scene.notes().run();
            scene.db.execute("DELETE FROM notes WHERE id % 1000 <> 0");

            assertThat(outcome(scene.notes().write(Write.OVERWRITE).run())).isEqualTo("all 120");
            assertThat(scene.rowsInRedis("note_features")).isEqualTo(120);
            assertThat(scene.reader(NoteFeatureSet.DEFINITION).findAll(keys))
                    .isEqualTo(scene.notes().dao().stream().toList());
            assertThat(outcome(scene.notes().publish())).isEqualTo("+0 -0");
        }
    }

    @Test
    void anEmptyTableIsFilledToo() {
        try (Scene scene = new Scene()) {
            assertThat(outcome(scene.notes().run())).isEqualTo("all 0");
            assertThat(scene.reader(NoteFeatureSet.DEFINITION).find(1L)).isEmpty();
        }
    }

    @Test
    void oneTargetServesSeveralTables() {
        try (Scene scene = new Scene()) {
            scene.addNotes(1);
            scene.notes().run();
            scene.db.execute("UPDATE notes SET body = 'other'");
            scene.notes().into("Other_Notes").run();
            var reader = scene.reader(NoteFeatureSet.DEFINITION);

            assertThat(reader.find(0L)).map(NoteFeatures::body).contains("note 0");
            assertThat(reader.table("other_notes").find(0L))
                    .map(NoteFeatures::body)
                    .contains("other");
            assertThat(outcome(scene.notes().publish())).isEqualTo("+0 -0");
        }
    }

    @Test
    void aTableOfTheSameNameInAnotherDatabaseIsRefusedUntilItIsLetIn() {
        try (Scene production = new Scene();
                Scene staging = new Scene()) {
            production.addNotes(2);
            staging.addNotes(1);
            production.notes().run();
            var intruder = NoteFeatureSet.on(staging.db).to(production.target);
            var reader = production.reader(NoteFeatureSet.DEFINITION);
            String head = production.namespace + ":note_features:table";

            assertThat(outcome(intruder.run())).contains("lags", "another database", "?namespace=", head);
            assertThat(reader.find(1L)).isPresent();
            assertThat(outcome(production.notes().publish())).isEqualTo("+0 -0");
            production.notes().forgetTarget(production.target.name());
            assertThat(outcome(production.notes().publish())).isEqualTo("all 2");

            production.admin(0).del(head);
            assertThat(outcome(intruder.publish())).isEqualTo("all 1");
            assertThat(reader.find(1L)).isEmpty();
            assertThat(outcome(production.notes().publish())).contains("another database");
        }
    }

    @Test
    void aTableThatWasDroppedKeepsItsPlace() {
        try (Scene scene = new Scene()) {
            scene.addNotes(2);
            scene.notes().run();
            scene.db.execute("DROP TABLE note_features");
            scene.db.execute("DELETE FROM notes WHERE id = 1");

            assertThat(outcome(scene.notes().run())).isEqualTo("all 1");
            assertThat(scene.reader(NoteFeatureSet.DEFINITION).find(1L)).isEmpty();
        }
    }

    @Test
    void refusesAnExportAndASetWithoutAKey() {
        try (Scene scene = new Scene()) {
            scene.notes().run();

            assertThatThrownBy(() -> scene.notes().scan().writeTo(scene.target))
                    .hasMessageContaining("can only follow a feature table");
            assertThatThrownBy(() -> LineFeatureSet.on(scene.db)
                            .write(Write.INSERT)
                            .to(scene.target)
                            .validate())
                    .hasMessageContaining("Line has no key by which redis://");
            assertThatThrownBy(() -> scene.reader(LineFeatureSet.DEFINITION)).hasMessage("Line has no key to look up.");
        }
    }
}
